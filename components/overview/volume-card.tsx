import clsx from "clsx";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { STATUSES } from "@/components/review/status-tag";
import { Card } from "@/components/ui/card";
import { Segmented } from "@/components/ui/segmented";
import type { Overview } from "@/lib/contracts/overview";
import { Breakdown, FILLS, Footnote } from "./breakdown";
import { FigureLink, ProposedIn } from "./figure-link";
import { formatDay } from "./figures";
import { OUTCOMES } from "./outcomes";

const VolumeChart = dynamic(async () => (await import("./volume-chart")).VolumeChart, { ssr: false });

const COLUMNS = OUTCOMES.flatMap(({ statuses, fill }) =>
  statuses.map((status) => ({ status, fill, label: STATUSES[status].word })),
);
const VIEWS = [
  { value: "chart", label: "Chart" },
  { value: "table", label: "Table" },
] as const;

function DayTable({ days, statuses }: Pick<Overview, "days" | "statuses">): ReactNode {
  const columns = COLUMNS.filter(({ status }) => statuses[status]);
  return (
    <div className="max-h-72 overflow-auto">
      <table aria-label="Outcomes by day" className="w-full text-right whitespace-nowrap">
        <thead className="sticky top-0 bg-card text-sm text-faint">
          <tr className="*:px-2 *:py-1 *:font-normal">
            <th scope="col" className="text-left">
              Day
            </th>
            {columns.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.toReversed().map((day) => (
            <tr key={day.day} className="h-7 border-t *:px-2">
              <th scope="row" className="text-left font-normal text-soft">
                {formatDay(day.day)}
              </th>
              <ProposedIn value={day}>
                {columns.map(({ status, label }) => (
                  <td key={status}>
                    <FigureLink
                      label={`${label}, ${formatDay(day.day)}`}
                      count={day.statuses[status] ?? 0}
                      filter={{ status }}
                    />
                  </td>
                ))}
              </ProposedIn>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function VolumeCard({ total, statuses, days }: Overview): ReactNode {
  const [view, setView] = useState<"chart" | "table">("chart");
  const parts = COLUMNS.map(({ status, ...look }) => ({
    ...look,
    count: statuses[status] ?? 0,
    filter: { status },
  }));
  return (
    <Card
      title="Volume by outcome"
      className="lg:col-span-2"
      aside={<Segmented label="Show the days as" value={view} choices={VIEWS} onChange={setView} />}
    >
      <p className="text-soft">
        <span className="mr-1 text-xl tracking-tight *:font-semibold">
          <FigureLink label="Proposed" count={total} filter={{}} />
        </span>{" "}
        proposed, by the day of the proposal and where each stands now
      </p>
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 xl:grid-cols-[minmax(0,1fr)_24rem]">
        {view === "table" ? (
          <DayTable days={days} statuses={statuses} />
        ) : (
          <div aria-hidden className="space-y-1">
            <div className="h-48 md:h-64">
              <VolumeChart days={days} />
            </div>
            <div className="flex flex-wrap justify-center gap-x-4 text-sm text-soft">
              {OUTCOMES.map(({ name, fill }) => (
                <span key={name} className="flex items-center gap-1.5">
                  <span className={clsx("size-2.5 rounded-xs", FILLS[fill])} /> {name}
                </span>
              ))}
            </div>
          </div>
        )}
        <Breakdown label="Outcomes" parts={parts} whole={total} />
      </div>
      <Footnote>
        An unresolved action may or may not have taken effect, so it is neither completed nor failed.
      </Footnote>
    </Card>
  );
}
