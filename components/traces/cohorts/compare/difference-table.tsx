import clsx from "clsx";
import type { ReactNode } from "react";
import { IntervalTrack } from "@/components/study/interval-track";
import { ReadingWords } from "@/components/study/reading-words";
import type { Difference, Differences } from "@/lib/contracts/cohort-result";
import { readShare } from "@/lib/domain/study/study-words";
import { HIDDEN_FAILURES, selectionInWords, STATUSES } from "../selection";
import { VerdictTag } from "../../viewer/verdict-tag";
import { readDifference } from "./difference-words";

/** Where four columns do not fit, the label and the change each take a line. */
const NARROW_ROW = "grid-cols-2 gap-y-1 @max-md:grid";

/** There, too, each interval goes under its share, so that the two cohorts' lines stay level. */
const SHARE_CELL = "@max-md:[&>span>:last-child]:block";

function DifferenceRow({ label, row }: { label: ReactNode; row: Difference }): ReactNode {
  const { figure, range, reading } = readDifference(row);
  const clear = reading === "Higher" || reading === "Lower";
  return (
    <tr className={clsx(NARROW_ROW, "border-t py-1.5 *:pr-2 @md:*:py-1.5")}>
      <th scope="row" className="col-span-2 text-left font-medium">
        {label}
      </th>
      <td className={SHARE_CELL}>
        <ReadingWords {...readShare(row.base)} />
      </td>
      <td className={SHARE_CELL}>
        <ReadingWords {...readShare(row.other)} />
      </td>
      <td className="col-span-2">
        <div className="flex items-center gap-x-3 @md:grid @3xl:grid-cols-[9.5rem_minmax(0,1fr)_6.5rem]">
          <span className="text-sm text-soft tabular-nums">
            <span className="@md:hidden">Change </span>
            <span className="text-base font-semibold text-ink">{figure}</span> {range}
          </span>
          <IntervalTrack
            value={row.difference}
            interval={row.interval}
            place={(difference) => `${50 + difference * 50}%`}
            mark={<span className="block size-2 rounded-full bg-accent" />}
            className="h-6 @max-3xl:hidden"
          />
          <span className={clsx("text-sm @max-md:ml-auto", clear ? "font-semibold" : "text-faint")}>
            {reading}
          </span>
        </div>
      </td>
    </tr>
  );
}

interface DifferenceTableProps {
  name: string;
  rates: Differences;
  hiddenFailures?: Difference;
}

export function DifferenceTable({ name, rates, hiddenFailures }: DifferenceTableProps): ReactNode {
  return (
    <table aria-label={name} className="w-full text-left @3xl:table-fixed">
      <thead className="text-sm text-soft">
        <tr className={clsx(NARROW_ROW, "align-bottom *:pb-1 *:font-normal")}>
          <th scope="col" className="@max-md:sr-only @3xl:w-[17%]">
            <span className="sr-only">Share</span>
          </th>
          <th scope="col" className="@3xl:w-[20%]">
            First
          </th>
          <th scope="col" className="@3xl:w-[20%]">
            Second
          </th>
          <th scope="col" className="@max-md:sr-only">
            Change, in points
          </th>
        </tr>
      </thead>
      <tbody>
        {hiddenFailures && <DifferenceRow label={selectionInWords(HIDDEN_FAILURES)} row={hiddenFailures} />}
        {STATUSES.map((status) => (
          <DifferenceRow key={status} label={<VerdictTag status={status} />} row={rates[status]} />
        ))}
      </tbody>
    </table>
  );
}
