import clsx from "clsx";
import { Diff } from "lucide-react";
import type { ReactNode } from "react";

/** On whatever a simulation's switches have made different. */
export function ChangedMark({ className }: { className?: string }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-center gap-0.5 rounded-full border border-accent bg-card px-1.5 text-xs leading-3.5 font-medium text-accent",
        className,
      )}
    >
      <Diff className="size-2.5" strokeWidth={3} /> Changed
    </span>
  );
}
