import clsx from "clsx";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { LINK_CLASS } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import type { Page } from "@/lib/contracts/fields";
import type { Report, ReportLine } from "@/lib/contracts/report";
import type { Measure } from "@/lib/contracts/report-result";
import { FigureValue, STATUS_TEXT, statusWords } from "../figure/figure-status";
import { limitsOf, periodOf, rowsOf } from "../figure/shown-figure";
import { reportPath } from "../report-origin";
import { Bar } from "./bar";
import { ChartSection } from "./chart-section";
import { FigureTable } from "./figure-table";
import { type Axis, axisFor } from "./place-bars";
import { type RunPoint, runPoints } from "./run-points";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

function RunName({ run, figure, marks }: RunPoint): ReactNode {
  const asOf = new Date(run.as_of);
  const [name, ...more] = figure?.window ? [periodOf(figure.window)] : [DAY.format(asOf), TIME.format(asOf)];
  return (
    <>
      <PageLink
        title={exactTime(run.as_of)}
        to={reportPath(run)}
        className={clsx(LINK_CLASS, "inline-block py-0.75")}
      >
        {name}
      </PageLink>
      <span className="block text-sm text-soft">{[...more, ...marks].join(" · ")}</span>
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
  if (!points.some(({ run, figure }) => figure && run.id !== report.id)) return null;
  const axis = axisFor(points.flatMap(({ figure, comparable }) => (figure && comparable ? figure : [])));
  const chart = (
    // Reversed, so that on a narrow screen it starts at the latest run.
    <div className="flex flex-row-reverse overflow-x-auto">
      <ol className="grid min-w-min flex-1 auto-cols-[minmax(6.5rem,1fr)] grid-flow-col gap-y-1.5 print:auto-cols-fr">
        {points.map((point) => (
          <Column key={point.run.id} point={point} axis={axis} open={point.run.id === report.id} />
        ))}
      </ol>
    </div>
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
        table={<FigureTable heading={measure.window ? "Period" : "As of"} rows={rows} />}
      />
    </div>
  );
}
