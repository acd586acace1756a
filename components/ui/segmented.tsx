import clsx from "clsx";
import type { ReactNode } from "react";

interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  choices: readonly { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
  className?: string;
}

/** A few ways to look at one thing, of which one is on. */
export function Segmented<Value extends string>({
  label,
  value,
  choices,
  onChange,
  className,
}: SegmentedProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className={clsx("flex rounded-md bg-well p-0.5", className)}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
          className="h-6 flex-auto rounded-sm px-2 text-sm font-medium whitespace-nowrap text-soft hover:text-ink aria-pressed:bg-raised aria-pressed:text-ink aria-pressed:shadow-sm aria-pressed:ring-1 aria-pressed:ring-edge/35 max-md:h-8"
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
