import clsx from "clsx";
import type { ReactNode } from "react";
import { formatNumber } from "@/components/ui/wording";
import { counted } from "@/lib/domain/text/phrases";
import { select, type Selection, selectionInWords, useSelection } from "../selection";

const BOX = "inline-block min-w-9 rounded-md px-2 py-0.5 text-center tabular-nums";
const ALARMING = "bg-fail-fill text-white";

interface CountButtonProps {
  count: number;
  /** Undefined where the traces cannot be listed, as in a preview. */
  selection: Selection | undefined;
  /** For failures under a passed outcome. */
  alarming?: boolean;
  className?: string;
}

/** A count, which lists the traces that it counts. */
export function CountButton({ count, selection, alarming, className }: CountButtonProps): ReactNode {
  const shown = useSelection();
  if (count === 0) return <span className={clsx(BOX, "text-faint", className)}>0</span>;
  if (!selection)
    return (
      <span className={clsx(BOX, "font-semibold", alarming && ALARMING, className)}>
        {formatNumber(count)}
      </span>
    );
  const current = (["outcome", "property", "status"] as const).every((key) => shown[key] === selection[key]);
  return (
    <button
      type="button"
      aria-label={`${selectionInWords(selection)}: ${counted(count, "trace")}`}
      aria-current={current}
      onClick={() => select(selection)}
      className={clsx(
        BOX,
        "font-semibold underline underline-offset-2 aria-[current=true]:ring-2 aria-[current=true]:ring-accent",
        alarming
          ? [ALARMING, "decoration-white/50 hover:brightness-110"]
          : "text-accent decoration-accent/35 hover:bg-accent-wash",
        className,
      )}
    >
      {formatNumber(count)}
    </button>
  );
}
