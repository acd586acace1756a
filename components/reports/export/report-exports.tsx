import { Download, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { EvidenceButton } from "@/components/audit/evidence-button";
import { saveFile } from "@/components/exports/save-file";
import { setUrlParams } from "@/components/shell/url-params";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import type { Report } from "@/lib/contracts/report";
import type { ReportResult } from "@/lib/contracts/report-result";

export function exportName({ definition, id, stale }: Report, extension: string): string {
  return `${definition.name}-${id}${stale ? "-STALE" : ""}.${extension}`;
}

async function saveCsv(report: Report, result: ReportResult): Promise<void> {
  try {
    const { figuresCsv } = await import("./figures-csv");
    saveFile({ name: exportName(report, "csv"), text: figuresCsv(report, result) }, "text/csv");
  } catch {
    toast("Nothing was exported. Reload the page and try again.", "fail");
  }
}

function saveJson(report: Report): void {
  const text = `${JSON.stringify({ ...report, viewer: undefined }, null, 2)}\n`;
  saveFile({ name: exportName(report, "json"), text }, "application/json");
}

function printFigures(): void {
  flushSync(() => setUrlParams({ tab: null }));
  print();
}

export function ReportExports({ report }: { report: Report }): ReactNode {
  const { result } = report;
  return (
    <div className="flex flex-wrap gap-2 print:hidden">
      <Button size="sm" onClick={printFigures}>
        <Printer /> Print
      </Button>
      {result && (
        <Button size="sm" onClick={() => void saveCsv(report, result)}>
          <Download /> Export CSV
        </Button>
      )}
      <Button size="sm" onClick={() => saveJson(report)}>
        <Download /> Export JSON
      </Button>
      <EvidenceButton kind="report" id={report.id} />
    </div>
  );
}
