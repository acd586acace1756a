import clsx from "clsx";
import {
  Check,
  CloudOff,
  Copy,
  Divide,
  FileQuestion,
  type LucideIcon,
  Scissors,
  TriangleAlert,
  Unlink,
} from "lucide-react";
import { type ReactNode, useContext } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { TONE_CLASS } from "@/components/ui/tone";
import type { LimitCode, Measure } from "@/lib/contracts/report-result";
import { StaleFigures } from "./figure-status";

const LIMIT_KINDS: Record<LimitCode, { word: string; icon: LucideIcon }> = {
  "missing-value": { word: "Missing value", icon: FileQuestion },
  "partial-source": { word: "Partial source", icon: Scissors },
  "unmatched-key": { word: "Unmatched key", icon: Unlink },
  "duplicate-key": { word: "Duplicate key", icon: Copy },
  "unavailable-source": { word: "Unavailable source", icon: CloudOff },
  "zero-denominator": { word: "Zero denominator", icon: Divide },
};

const CHECK_IT = "This proves nothing by itself. Look at the file before relying on the figure.";

const PANEL_CLASS = "min-w-0 rounded-md border px-3 py-2.5";

/** What a figure leaves out, and why else to doubt it. It takes as much room as the figure, and as strong a type. */
export function LimitPanel({ figure: { status, limits, cautions } }: { figure: Measure }): ReactNode {
  const stale = useContext(StaleFigures);
  const entries = [
    ...limits.map(({ code, detail, remedy }) => ({ ...LIMIT_KINDS[code], detail, remedy })),
    ...cautions.map((detail) => ({ word: "Caution", icon: TriangleAlert, detail, remedy: CHECK_IT })),
  ];
  if (entries.length === 0) {
    return (
      <div className={clsx(PANEL_CLASS, TONE_CLASS[stale ? "neutral" : "pass"])}>
        <p className="flex items-center gap-1.5 text-lg font-semibold">
          {stale ? (
            "No limits when it was run"
          ) : (
            <>
              <Check className="size-4" /> No limits
            </>
          )}
        </p>
        <p className="text-soft">
          What it read was declared complete, and nothing that it needed was missing.
        </p>
      </div>
    );
  }
  return (
    <ul
      aria-label="Limits"
      className={clsx(PANEL_CLASS, "space-y-3", TONE_CLASS[status === "blocked" ? "fail" : "unknown"])}
    >
      {entries.map(({ word, icon: Icon, detail, remedy }, index) => (
        <li key={index} className="space-y-0.5">
          <p className="flex items-center gap-1.5 text-sm font-medium">
            <Icon className="size-3.5" /> {word}
          </p>
          <p className={clsx("font-semibold tracking-tight", entries.length > 1 ? "text-lg" : "text-xl")}>
            <FoldedText room={300}>{detail}</FoldedText>
          </p>
          <p className="text-soft">
            <FoldedText>{remedy}</FoldedText>
          </p>
        </li>
      ))}
    </ul>
  );
}
