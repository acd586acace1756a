import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Measure, Reading } from "@/lib/domain/study/study-words";

/** It breaks between its parts only, so that a narrow table still has room for several arms. */
export function ReadingWords({ words: [before, figure, after], value }: Reading): ReactNode {
  return (
    <span className="text-sm text-soft tabular-nums">
      {before}
      <span className={value === null ? undefined : "text-base font-semibold whitespace-nowrap text-ink"}>
        {figure}
      </span>{" "}
      <span className="whitespace-nowrap">{after.trim()}</span>
    </span>
  );
}

export function Direction({ better }: Pick<Measure, "better">): ReactNode {
  const Arrow = better === "higher" ? ArrowUp : ArrowDown;
  return (
    <span className="text-sm font-normal whitespace-nowrap text-soft">
      <Arrow className="mr-0.5 inline size-3" />
      {better} is better
    </span>
  );
}
