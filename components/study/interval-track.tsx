import clsx from "clsx";
import type { ReactNode } from "react";
import type { Reading } from "@/lib/domain/study/study-words";

const CENTRED = "absolute top-1/2 -translate-y-1/2";

interface IntervalTrackProps extends Pick<Reading, "value" | "interval"> {
  /** How far along a value lies, as a CSS length. */
  place: (value: number) => string;
  /** The colour of a bar from the start to the value, as a class. */
  bar?: string;
  /** Sits on the value. */
  mark?: ReactNode;
  className: string;
  children?: ReactNode;
}

/** A value with whiskers for its interval. For the eye only: the words beside it say the same. */
export function IntervalTrack(props: IntervalTrackProps): ReactNode {
  const { value, interval, place, bar, mark, className, children } = props;
  return (
    <span aria-hidden className={clsx("relative border-x", bar && "border-l-edge", className)}>
      <span className={clsx("absolute inset-y-0 left-1/2 border-l", !bar && "border-edge")} />
      {bar && value !== null && (
        <span className={clsx(CENTRED, "left-0 h-3.5", bar)} style={{ width: place(value) }} />
      )}
      {children}
      {interval && (
        <span
          className={clsx(CENTRED, "flex h-3.5 items-center border-x border-ink")}
          style={{ left: place(interval[0]), right: `calc(100% - ${place(interval[1])})` }}
        >
          <span className="flex-1 border-t border-ink" />
        </span>
      )}
      {mark && value !== null && (
        <span className={clsx(CENTRED, "-translate-x-1/2")} style={{ left: place(value) }}>
          {mark}
        </span>
      )}
    </span>
  );
}
