import clsx from "clsx";
import { type ReactNode, useId } from "react";
import type { StudyFamily } from "@/lib/contracts/study";
import type { Reading } from "@/lib/domain/study/study-words";
import { ArmMark, ArmName } from "./arm-mark";
import { placeOn } from "./axis";
import type { Comparison } from "./comparison";
import { IntervalTrack } from "./interval-track";
import { ReadingWords } from "./reading-words";

/** Where there is no room for three columns, the track goes under its words. */
const ROW =
  "col-span-full grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 @max-lg:not-first:mt-1.5 @lg:grid-cols-subgrid";
const TRACK = "mx-1.5 @max-lg:order-last @max-lg:col-span-2 @lg:col-start-2";

interface TrackProps extends Pick<Comparison, "axis" | "minimum"> {
  reading: Reading;
  index: number;
}

function Track({ reading: { value, interval }, index, axis, minimum }: TrackProps): ReactNode {
  return (
    <IntervalTrack
      {...{ value, interval }}
      place={(at) => placeOn(axis, at)}
      bar={minimum?.failedBy[index] ? "bg-fail/25" : "bg-accent/20"}
      mark={<ArmMark index={index} className="size-2!" />}
      className={clsx(TRACK, "min-h-5 self-stretch @lg:min-h-6")}
    >
      {minimum && (
        <span
          className="absolute inset-y-0 -ml-px border-l-2 border-dashed border-unknown"
          style={{ left: placeOn(axis, minimum.value) }}
        />
      )}
    </IntervalTrack>
  );
}

interface IntervalChartProps {
  arms: StudyFamily["arms"];
  comparison: Comparison;
}

/** A bar for each arm, with whiskers for its interval. */
export function IntervalChart({ arms, comparison }: IntervalChartProps): ReactNode {
  const { label, description, aside, readings, axis, minimum } = comparison;
  const id = useId();
  const failing = arms.filter((_, index) => minimum?.failedBy[index]).map((arm) => arm.label);
  return (
    <figure aria-labelledby={id} className="@container flex flex-col border-t pt-2">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h3 id={id} className="font-semibold">
          {label}
        </h3>
        {aside}
      </div>
      <p className="mb-1.5 text-sm text-soft">{description}</p>
      <div className="grid gap-x-3 @lg:grid-cols-[fit-content(12rem)_minmax(0,1fr)_minmax(12.5rem,max-content)]">
        <ul className="col-span-full grid grid-cols-subgrid">
          {readings.map((reading, index) => (
            <li key={index} className={ROW}>
              <ArmName index={index} label={arms[index]?.label ?? ""} />
              <Track {...{ reading, index, axis, minimum }} />
              <span className="text-right whitespace-nowrap">
                <ReadingWords {...reading} />
              </span>
            </li>
          ))}
        </ul>
        <div aria-hidden className={ROW}>
          <span className={clsx(TRACK, "flex justify-between text-xs text-faint")}>
            {axis.ticks.map((tick) => (
              <span key={tick} className="flex w-0 justify-center">
                {tick}
              </span>
            ))}
          </span>
        </div>
      </div>
      {minimum && (
        <p className="text-sm text-soft">
          The dashed line is {minimum.words}.{" "}
          {failing.length > 0 && (
            <strong className="font-medium text-fail">Below it: {failing.join("; ")}.</strong>
          )}
        </p>
      )}
    </figure>
  );
}
