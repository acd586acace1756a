import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Measure, Reading } from "@/lib/domain/study/study-words";

export function ReadingWords({ words: [before, figure, after], value }: Reading): ReactNode {
  return (
    <span className="text-sm whitespace-nowrap text-soft tabular-nums">
      {before}
      <span className={value === null ? undefined : "text-base font-semibold text-ink"}>{figure}</span>
      {after}
    </span>
  );
}

export function Direction({ better }: Pick<Measure, "better">): ReactNode {
  const Arrow = better === "higher" ? ArrowUp : ArrowDown;
  return (
    <span className="inline-flex items-center gap-0.5 text-sm font-normal whitespace-nowrap text-soft">
      <Arrow className="size-3" />
      {better} is better
    </span>
  );
}
