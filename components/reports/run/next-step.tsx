import { Send, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { useConsole } from "@/components/shell/use-console";
import { Button, buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyBlock } from "@/components/ui/copy-button";
import { FoldedText } from "@/components/ui/folded-text";
import type { Report } from "@/lib/contracts/report";
import { ReleaseDialog } from "../release/release-dialog";
import { reportPath } from "../report-origin";
import { RunAgain } from "./run-again";

/** The datasets that its limits, its errors or its doubt are about. Errors that name no table may be about any. */
function datasetsToMend({ inputs, result, errors, obligations }: Report): Report["inputs"] {
  const limited = result?.measures.flatMap(({ limits }) => limits.map(({ table }) => table)) ?? [];
  const blamed = inputs.filter(
    ({ table }) =>
      limited.includes(table) ||
      errors.some(({ path }) => path.split(".")[1] === table) ||
      obligations.some(({ id, status }) => id === `source:${table}` && status !== "pass"),
  );
  return [...new Map((blamed.length > 0 ? blamed : inputs).map((each) => [each.dataset, each])).values()];
}

function Mending({ report }: { report: Report }): ReactNode {
  const { can } = useConsole();
  return (
    <>
      {can("dataset.write") &&
        datasetsToMend(report).map(({ dataset, observed_at }, index) => (
          <PageLink
            key={dataset}
            to={observed_at ? `/reports/datasets/${dataset}` : "/reports/datasets"}
            className={`${buttonClass({ variant: index === 0 ? "primary" : "secondary" })} max-w-full`}
          >
            <Upload />{" "}
            <span className="truncate">
              Upload a {observed_at && "corrected "}file for {dataset}
            </span>
          </PageLink>
        ))}
      {can("report.manage") && (
        <PageLink to={`/reports/definitions/${report.definition.name}/edit`} className={buttonClass()}>
          Change the definition
        </PageLink>
      )}
    </>
  );
}

/** What the report waits for, with the buttons for those who may do it. */
export function NextStep({ report }: { report: Report }): ReactNode {
  const { can, href } = useConsole();
  const [releasing, setReleasing] = useState<"complete" | "limited">();
  const { next, viewer, result, execution } = report;
  const way = viewer?.may_release;
  return (
    <Card title="Next step" className="break-inside-avoid">
      <p>
        <FoldedText>{next.message}</FoldedText>
      </p>
      {next.step === "deliver" && (
        <div className="print:hidden">
          <CopyBlock text={location.origin + href(reportPath(report))} label="Copy the link to send" />
        </div>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden print:hidden">
        {(next.step === "mend" || report.release === "released-limited") && <Mending report={report} />}
        {way && (
          <Button variant={way === "complete" ? "primary" : "secondary"} onClick={() => setReleasing(way)}>
            <Send /> {way === "complete" ? "Release…" : "Release as limited…"}
          </Button>
        )}
        {can("report.run") && execution !== "running" && <RunAgain report={report} />}
      </div>
      {releasing && result && (
        <ReleaseDialog
          report={report}
          result={result}
          limited={releasing === "limited"}
          onClose={() => setReleasing(undefined)}
        />
      )}
    </Card>
  );
}
