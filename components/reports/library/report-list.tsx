import type { ReactNode } from "react";
import type { Row } from "@/components/review/queue/steady-rows";
import { PageLink } from "@/components/datasets/page-link";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { ReportLine } from "@/lib/contracts/report";
import { counted } from "@/lib/domain/text/phrases";
import { FigureLines } from "../figure/figure-lines";
import { StaleFigures } from "../figure/figure-status";
import { ReportOrigin, reportPath } from "../report-origin";
import { ReportStates } from "../report-states";
import { SteadyList } from "../steady-list";

const FIGURES = 4;

function Summary({ report: { execution, figures, stale, doubt } }: { report: ReportLine }): ReactNode {
  const others = figures.slice(FIGURES);
  return (
    <>
      {stale && (
        <p className="text-soft">
          <strong className="font-medium text-fail">Not to be relied on.</strong> <Text>{stale.reason}</Text>
        </p>
      )}
      {doubt !== null && <Text className="block font-medium text-unknown">{doubt}</Text>}
      {execution === "running" && <p className="text-soft">No figure yet: it is being computed.</p>}
      {execution === "failed" && <p className="text-soft">No figure: the run failed. Open it to see why.</p>}
      <StaleFigures value={stale !== null}>
        <FigureLines figures={figures.slice(0, FIGURES)} />
      </StaleFigures>
      {others.length > 0 && (
        <p className="text-sm text-faint">
          And {counted(others.length, "more figure")},{" "}
          {others.filter(({ limits }) => limits.length > 0).length} with limits.
        </p>
      )}
    </>
  );
}

function ReportRow({ item: report, gone }: Row<ReportLine>): ReactNode {
  return (
    <li className="relative space-y-2 px-4 py-3 hover:bg-page">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-1.5">
        <div className="min-w-0 grow basis-64">
          <PageLink to={reportPath(report)} className="text-lg font-semibold after:absolute after:inset-0">
            <Text>{report.title}</Text>
          </PageLink>
          <div className="relative w-fit">
            <ReportOrigin report={report} />
          </div>
        </div>
        {gone ? (
          <Tag>Left this list</Tag>
        ) : (
          <ReportStates
            report={report}
            className="xl:grid xl:grid-cols-[10.5rem_12.75rem_13.5rem] xl:gap-x-2"
          />
        )}
      </div>
      {!gone && <Summary report={report} />}
    </li>
  );
}

export function ReportList({ reports }: { reports: ReportLine[] }): ReactNode {
  return (
    <SteadyList label="Reports" items={reports}>
      {(row) => <ReportRow {...row} />}
    </SteadyList>
  );
}
