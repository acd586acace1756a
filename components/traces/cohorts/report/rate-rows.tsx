import type { ReactNode } from "react";
import { IntervalTrack } from "@/components/study/interval-track";
import { ReadingWords } from "@/components/study/reading-words";
import type { Rates } from "@/lib/contracts/cohort-result";
import type { ObligationStatus } from "@/lib/contracts/obligation";
import { readShare } from "@/lib/domain/study/study-words";
import { type Selection, STATUSES } from "../selection";
import { VerdictTag } from "../../viewer/verdict-tag";
import { CountButton } from "./count-button";

const BARS = { pass: "bg-pass/35", fail: "bg-fail/35", unknown: "hatched" };

interface RateRowsProps {
  rates: Rates;
  /** With it, each count lists its traces. */
  selectionOf?: (status: ObligationStatus) => Selection;
}

/** Pass, fail and unknown, each as a count, a bar, and a share with its interval. */
export function RateRows({ rates, selectionOf }: RateRowsProps): ReactNode {
  return (
    <ul className="grid grid-cols-[auto_auto_minmax(1.5rem,1fr)_auto] gap-x-2 gap-y-1">
      {STATUSES.map((status) => {
        const { value, interval, words } = readShare(rates[status]);
        return (
          <li key={status} className="col-span-full grid grid-cols-subgrid items-center">
            <span>
              <VerdictTag status={status} />
            </span>
            <CountButton count={rates[status].count} selection={selectionOf?.(status)} />
            <IntervalTrack
              {...{ value, interval }}
              place={(share) => `${share * 100}%`}
              bar={BARS[status]}
              className="h-5"
            />
            <span className="min-w-32 text-right whitespace-nowrap">
              <ReadingWords {...{ value, interval }} words={["", words[1], words[2]]} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
