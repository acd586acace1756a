import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";

/** Filled, unlike any tag of a real state. */
export function SimulationMark(): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-1 rounded-full bg-accent-fill px-2 py-px text-sm font-medium text-white">
      <FlaskConical className="size-3" strokeWidth={2.5} /> Simulation
    </span>
  );
}
