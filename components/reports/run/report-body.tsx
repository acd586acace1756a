import clsx from "clsx";
import type { ReactNode } from "react";
import { WordsCard } from "@/components/definitions/definition-words";
import { EraseLink } from "@/components/erasure/erase-link";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Report } from "@/lib/contracts/report";
import type { ReportResult } from "@/lib/contracts/report-result";
import { RunsBreakdown } from "../chart/runs-breakdown";
import { FigureLines } from "../figure/figure-lines";
import { StaleFigures } from "../figure/figure-status";
import { MeasureCard } from "../figure/measure-card";
import { ReceiptCard } from "../receipt/receipt-card";
import { ReleaseCard } from "../release/release-card";
import { DataCard } from "./data-card";
import { FailedCard, RunningCard } from "./execution-cards";
import { NextStep } from "./next-step";
import { useLatestRuns } from "./use-report";
import { WarningTag } from "./warning-banner";

/** Folding it could hide a limit, so only an enormous one is folded. */
const HANDOFF_CHARS = 10_000;

function Figures({ report, result }: { report: Report; result: ReportResult }): ReactNode {
  const runs = useLatestRuns(report);
  const copy = (
    <span className="-my-1 print:hidden">
      <CopyButton text={report.handoff} label="Copy the sentence" />
    </span>
  );
  return (
    <StaleFigures value={report.stale !== null}>
      {result.measures.length > 1 && (
        <Card title="At a glance" aside={<WarningTag report={report} />}>
          <FigureLines figures={result.measures} />
        </Card>
      )}
      <Card title="What may be passed on" aside={copy}>
        <blockquote className="border-l-2 border-accent pl-3">
          <FoldedText room={HANDOFF_CHARS}>{report.handoff}</FoldedText>
        </blockquote>
      </Card>
      {result.measures.map((measure) => (
        <MeasureCard
          key={measure.id}
          measure={measure}
          tables={result.tables}
          aside={<WarningTag report={report} />}
        >
          {runs.data && <RunsBreakdown report={report} measure={measure} runs={runs.data} />}
        </MeasureCard>
      ))}
      {runs.error && (
        <Notice tone="unknown">
          The other runs could not be loaded. <Text>{runs.error.detail}</Text>
        </Notice>
      )}
    </StaleFigures>
  );
}

const MANAGERS_STEPS: Report["next"]["step"][] = ["mend", "release", "rerun"];

/** On a narrow screen the figures come first, unless the report is waiting for this person. The sources come last. */
export function ReportBody({ report }: { report: Report }): ReactNode {
  const { id, execution, result, next } = report;
  const waitsForMe = useConsole().can("report.manage") && MANAGERS_STEPS.includes(next.step);
  return (
    <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[minmax(0,1fr)_22rem] xl:grid-rows-[auto_1fr] print:block print:space-y-3">
      <div className="space-y-3 xl:row-span-2">
        {execution === "running" && <RunningCard progress={report.progress} />}
        {execution === "failed" && <FailedCard errors={report.errors} />}
        {result && <Figures report={report} result={result} />}
      </div>
      <div className={clsx(waitsForMe && "max-xl:order-first")}>
        <NextStep report={report} />
      </div>
      <div className="space-y-3">
        <ReleaseCard report={report} />
        <WordsCard words={report.words} />
        <DataCard report={report} />
        {result && <ReceiptCard report={report} receipt={result.receipt} />}
        <div className="empty:hidden print:hidden">
          <EraseLink kind="case" id={id} />
        </div>
      </div>
    </div>
  );
}
