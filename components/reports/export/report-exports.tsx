import { Download, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { saveCsv } from "@/components/exports/save-csv";
import { saveFile } from "@/components/exports/save-file";
import { setUrlParams } from "@/components/shell/url-params";
import { Button } from "@/components/ui/button";
import type { Report } from "@/lib/contracts/report";
import type { ReportResult } from "@/lib/contracts/report-result";

export function exportName({ definition, id, stale }: Report, extension: string): string {
  return `${definition.name}-${id}${stale ? "-STALE" : ""}.${extension}`;
}

function saveFigures(report: Report, result: ReportResult): Promise<void> {
  return saveCsv(exportName(report, "csv"), async () =>
    (await import("./figures-csv")).figuresCsv(report, result),
  );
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
        <Button size="sm" onClick={() => void saveFigures(report, result)}>
          <Download /> Export CSV
        </Button>
      )}
      <Button size="sm" onClick={() => saveJson(report)}>
        <Download /> Export JSON
      </Button>
    </div>
  );
}
