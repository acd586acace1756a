import clsx from "clsx";
import { Circle, Diamond, Square, Star, Triangle } from "lucide-react";
import type { ReactNode } from "react";

const SHAPES = [Circle, Square, Diamond, Triangle, Star];

/** An arm is told by its name and this shape, never by a colour. */
export function ArmMark({ index, className }: { index: number; className?: string }): ReactNode {
  const Shape = SHAPES[index % SHAPES.length] ?? Circle;
  return <Shape aria-hidden className={clsx("size-2.5 shrink-0 fill-current text-accent", className)} />;
}

export function ArmName({ index, label }: { index: number; label: string }): ReactNode {
  return (
    <span className="flex items-start gap-1.5">
      <ArmMark index={index} className="mt-1.25" />
      {label}
    </span>
  );
}
