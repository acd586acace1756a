import clsx from "clsx";
import type { ReactNode } from "react";
import { formatNumber } from "@/components/ui/wording";
import type { Coverage } from "@/lib/contracts/source";
import { counted } from "@/lib/domain/text/phrases";
import { coverageParts } from "./coverage-parts";
import { rowsOf, type ShownFigure } from "./shown-figure";

const KNOWN = "bg-accent-fill";
const UNKNOWN = "hatched border border-dashed border-unknown";
const UNSEEN = "border border-dashed border-unknown";

/** One row in a million is still wide enough to see. */
function Part({ share, className }: { share: number; className: string }): ReactNode {
  return (
    share > 0 && <span className={clsx("min-w-2 rounded-xs", className)} style={{ flex: share * 100 }} />
  );
}

function Key({ look, children }: { look: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center gap-1.5">
      <span className={clsx("size-2.5 shrink-0 rounded-xs", look)} /> {children}
    </li>
  );
}

export function CoverageBar({ figure, source }: { figure: ShownFigure; source?: Coverage }): ReactNode {
  const parts = coverageParts(figure, source);
  if (!parts) return <p className="text-soft">Its rows could not be counted.</p>;
  const { known, unknown, unseen, unseenRows } = parts;
  const { known_rows, total_rows } = figure;
  if (total_rows === 0 && unseen === 0)
    return <p className="text-soft">The source is complete, and none of its rows counts here.</p>;

  return (
    <div className="space-y-1.5">
      <p className="font-medium">{rowsOf(figure)}</p>
      <div aria-hidden className="flex h-2.5 gap-0.5">
        <Part share={known} className={KNOWN} />
        <Part share={unknown} className={UNKNOWN} />
        <Part share={unseen} className={clsx(UNSEEN, unseenRows === null && "border-r-0 mask-r-from-40%")} />
      </div>
      {known < 1 && (
        <>
          <ul className="flex flex-wrap gap-x-3 text-sm text-soft">
            <Key look={KNOWN}>{formatNumber(known_rows ?? 0)} known</Key>
            {unknown > 0 && (
              <Key look={UNKNOWN}>{formatNumber((total_rows ?? 0) - (known_rows ?? 0))} unknown</Key>
            )}
            {unseen > 0 && (
              <Key look={UNSEEN}>
                {unseenRows === null
                  ? "An unknown number not seen"
                  : `${counted(unseenRows, "row")} of the source not seen`}
              </Key>
            )}
          </ul>
          <p className="text-sm text-faint">The bar counts rows. It is not a share of the amount.</p>
        </>
      )}
    </div>
  );
}
