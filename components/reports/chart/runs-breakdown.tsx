import clsx from "clsx";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { LINK_CLASS } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import type { Page } from "@/lib/contracts/fields";
import type { Report, ReportLine } from "@/lib/contracts/report";
import type { Measure } from "@/lib/contracts/report-result";
import { FigureValue, STATUS_TEXT, statusWords } from "../figure/figure-status";
import { limitsOf, rowsOf } from "../figure/shown-figure";
import { reportPath } from "../report-origin";
import { Bar } from "./bar";
import { ChartSection } from "./chart-section";
import { FigureTable } from "./figure-table";
import { type Axis, axisFor } from "./place-bars";
import { type RunPoint, runPoints } from "./run-points";

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function RunName({ run, marks }: RunPoint): ReactNode {
  return (
    <>
      <PageLink to={reportPath(run)} className={clsx(LINK_CLASS, "inline-block py-0.75")}>
        {MOMENT.format(new Date(run.as_of))}
      </PageLink>
      <span className="block text-sm text-soft">{marks.join(" · ")}</span>
    </>
  );
}

function Column({ point, axis, open }: { point: RunPoint; axis: Axis; open: boolean }): ReactNode {
  const { figure, comparable, gap } = point;
  return (
    <li
      className={clsx(
        "row-span-3 grid grid-rows-subgrid rounded-md py-2 text-center text-sm",
        open && "bg-well",
      )}
    >
      <Bar upright figure={comparable ? figure : undefined} axis={axis} />
      <div className="px-1.5 *:block">
        {figure ? (
          <>
            <FigureValue figure={figure} measure={figure} className="text-base" />
            <span className={clsx("font-medium", STATUS_TEXT[figure.status])}>
              {statusWords({ figure, measure: figure })}
            </span>
            <span className="text-soft">{rowsOf(figure)}</span>
            <Text className={STATUS_TEXT[figure.status]}>{limitsOf(figure)}</Text>
          </>
        ) : (
          <span className="text-soft">{gap}</span>
        )}
      </div>
      <div className="px-1.5">
        <RunName {...point} />
      </div>
    </li>
  );
}

interface RunsBreakdownProps {
  report: Report;
  measure: Measure;
  /** The latest runs of the report's definition. */
  runs: Page<ReportLine>;
}

export function RunsBreakdown({ report, measure, runs }: RunsBreakdownProps): ReactNode {
  const points = runPoints(runs.items, report, measure);
  if (points.length < 2) return null;
  const axis = axisFor(points.flatMap(({ figure, comparable }) => (figure && comparable ? figure : [])));
  const chart = (
    <ol className="grid auto-cols-[minmax(7rem,11rem)] grid-flow-col gap-y-1.5 overflow-x-auto print:auto-cols-fr">
      {points.map((point) => (
        <Column key={point.run.id} point={point} axis={axis} open={point.run.id === report.id} />
      ))}
    </ol>
  );
  const rows = points.map((point) => ({
    id: point.run.id,
    name: <RunName {...point} />,
    shown: point.figure ? { figure: point.figure, measure: point.figure } : point.gap,
  }));
  return (
    <div className="break-inside-avoid">
      <ChartSection
        title={runs.next_cursor === null ? "Across runs" : `Across the latest ${points.length} runs`}
        chart={chart}
        table={<FigureTable heading="As of" rows={rows} />}
      />
    </div>
  );
}
