import clsx from "clsx";
import type { ReactNode } from "react";

interface ObligationsGridProps {
  graph: ReactNode;
  details: ReactNode;
  history: ReactNode;
  side: ReactNode;
  /** Draws every card with a broken line. */
  dashed: boolean;
}

const GRID_CLASS = "grid grid-cols-1 items-start gap-3";

/** The graph gets its width first: `side` is beside it if there is room, else beside the details, else last. */
export function ObligationsGrid({ graph, details, history, side, dashed }: ObligationsGridProps): ReactNode {
  return (
    <div className={clsx("@container", dashed && "[&_section]:border-dashed [&_section]:border-accent")}>
      <div
        className={clsx(GRID_CLASS, side && "@2xl:grid-cols-[minmax(0,1fr)_20rem] @5xl:grid-rows-[auto_1fr]")}
      >
        <div className="col-span-full @5xl:col-span-1">{graph}</div>
        <div className="@container">
          <div className={clsx(GRID_CLASS, details && "@2xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]")}>
            {details}
            {history}
          </div>
        </div>
        {side && <div className="@5xl:col-start-2 @5xl:row-span-2 @5xl:row-start-1">{side}</div>}
      </div>
    </div>
  );
}
