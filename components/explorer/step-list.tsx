import clsx from "clsx";
import { Ban } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Text } from "@/components/ui/text";
import type { Simulation } from "@/lib/contracts/simulation";

interface StepListProps {
  simulation: Simulation;
  current: number;
  onStep: (index: number) => void;
  /** Quotes each refusal, where nothing else does. */
  quoteRefusals?: boolean;
  className?: string;
}

export function StepList({
  simulation: { steps, outcome },
  current,
  onStep,
  quoteRefusals,
  className,
}: StepListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the page too.
    const box = list.current;
    const line = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !line) return;
    const least = line.offsetTop + line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), line.offsetTop);
  }, [current, steps]);

  return (
    <ol ref={list} aria-label="Steps" className={clsx("relative -mx-1.5 overflow-y-auto", className)}>
      {steps.map(({ text, refusal, recovery }, index) => (
        <li key={index}>
          {recovery && !steps[index - 1]?.recovery && (
            <p className="mx-1.5 mt-1.5 border-t pt-1.5 text-xs font-semibold tracking-wide text-faint uppercase">
              Recovery
            </p>
          )}
          <button
            type="button"
            aria-current={index === current ? "step" : undefined}
            onClick={() => onStep(index)}
            className="group grid w-full grid-cols-[auto_minmax(0,1fr)] gap-x-2 rounded-md px-1.5 py-1 text-left text-sm -outline-offset-2 hover:bg-well aria-[current]:bg-accent-wash"
          >
            <span className="grid size-4.5 place-items-center rounded-full bg-line text-xs font-semibold group-aria-[current]:bg-accent-fill group-aria-[current]:text-white">
              {index + 1}
            </span>{" "}
            <span className={clsx(index > current && "text-soft")}>
              <Text>{text}</Text> {index === outcome && <b className="font-semibold">Outcome</b>}{" "}
              {refusal !== null && (
                <span className="flex gap-1 text-fail">
                  <Ban className="mt-0.75 size-3 shrink-0" />{" "}
                  <Text>{quoteRefusals ? `Refused: ${refusal}` : "Refused"}</Text>
                </span>
              )}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
