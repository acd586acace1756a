import clsx from "clsx";
import type { ReactNode } from "react";
import type { ShownFigure } from "../figure/shown-figure";
import type { Axis } from "./place-bars";

interface BarProps {
  figure: ShownFigure | undefined;
  axis: Axis;
  upright?: boolean;
}

const percent = (share: number): string => `${share * 100}%`;

/** For the eye only: the words beside it say the same. A partial figure is hatched, and a blocked one has no bar. */
export function Bar({ figure, axis, upright }: BarProps): ReactNode {
  const span = figure && axis.spanOf(figure);
  const [from, length] = upright ? ["bottom", "height"] : ["left", "width"];
  return (
    <span aria-hidden className={clsx("relative block", upright ? "h-28" : "h-5")}>
      <span
        className={clsx("absolute border-edge", upright ? "inset-x-0 border-t" : "-inset-y-1 border-l")}
        style={{ [from]: percent(axis.zero) }}
      />
      {span && (
        <span
          className={clsx(
            "absolute rounded-xs",
            upright ? "inset-x-0 mx-auto min-h-0.75 w-10" : "inset-y-0.5 min-w-0.75",
            figure.status === "complete" ? "bg-accent-fill" : "border border-dashed border-unknown hatched",
          )}
          style={{ [from]: percent(span.start), [length]: percent(span.size) }}
        />
      )}
    </span>
  );
}
