import clsx from "clsx";
import { type ReactNode, useId } from "react";

interface CardProps {
  title: ReactNode;
  /** Sits before the title. */
  mark?: ReactNode;
  /** Sits opposite the title. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, mark, aside, className, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={clsx("min-w-0 space-y-2 rounded-lg border bg-card px-4 py-3", className)}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {mark}
        <h2 id={id} className="mr-auto font-semibold">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function StepNumber({ number }: { number: number }): ReactNode {
  return (
    <span aria-hidden className="grid size-4.5 place-items-center rounded-full bg-line text-xs font-semibold">
      {number}
    </span>
  );
}
