import clsx from "clsx";
import type { ReactNode } from "react";
import { type Counted, FigureLink } from "./figure-link";
import { formatShare } from "./figures";

export const FILLS = {
  pass: "bg-pass",
  fail: "bg-fail",
  accent: "bg-accent",
  neutral: "bg-edge",
  unknown: "border border-dashed border-unknown bg-unknown/25",
};

export interface Part extends Counted {
  fill?: keyof typeof FILLS;
}

interface BreakdownProps {
  label: string;
  parts: Part[];
  /** What each part is a share of. */
  whole: number;
}

/** A bar chart that is its own table of figures. */
export function Breakdown({ label, parts, whole }: BreakdownProps): ReactNode {
  return (
    <table aria-label={label} className="w-full table-fixed">
      <colgroup>
        <col className="w-41 sm:w-48" />
        <col />
        <col className="w-12" />
      </colgroup>
      <thead className="sr-only">
        <tr>
          <th scope="col">Kind</th>
          <th scope="col">Actions</th>
          <th scope="col">Share of {whole}</th>
        </tr>
      </thead>
      <tbody>
        {parts.map(({ fill = "accent", ...part }) => (
          <tr key={part.label} className="h-7">
            <th scope="row" className="pr-2 text-left font-normal text-soft">
              {part.label}
            </th>
            <td>
              <div className="flex items-center gap-2">
                <div className="h-2 flex-1 rounded-xs bg-well">
                  {part.count > 0 && (
                    <div
                      className={clsx("h-full min-w-1 rounded-xs", FILLS[fill])}
                      style={{ width: `${(part.count / whole) * 100}%` }}
                    />
                  )}
                </div>
                <div className="min-w-9 text-right sm:min-w-13">
                  <FigureLink {...part} />
                </div>
              </div>
            </td>
            <td className="text-right text-sm text-faint tabular-nums">{formatShare(part.count, whole)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The figure that a card leads with, and what it is made of. Without one, it says why there is none. */
export function Headline({ figure, children }: { figure: string | null; children: ReactNode }): ReactNode {
  return (
    <p className="text-soft">
      {figure !== null && (
        <strong className="mr-1 text-xl font-semibold tracking-tight text-ink">{figure}</strong>
      )}{" "}
      {children}
    </p>
  );
}

export function Footnote({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-faint">{children}</p>;
}
