import type { ReactNode } from "react";
import { SimulationMark } from "@/components/obligations/simulation-mark";
import { Button } from "@/components/ui/button";
import { useScenario, WHAT_IF } from "./scenario";

export function EndSimulation(): ReactNode {
  return (
    <Button size="sm" onClick={useScenario(WHAT_IF).reset}>
      Back to the real case
    </Button>
  );
}

/** Stands in for an operator's controls, so that nobody records as a finding what was only simulated. */
export function ResolvingPaused(): ReactNode {
  return (
    <section aria-label="Outcome" className="space-y-2 rounded-lg border bg-accent-wash p-4">
      <SimulationMark />
      <p className="font-medium">
        The graph below is not the real state. End the simulation to resolve this.
      </p>
      <Button onClick={useScenario(WHAT_IF).reset}>End the simulation</Button>
    </section>
  );
}

/** Stands in for the decision bar, so that nobody decides on what was only simulated. */
export function DecisionsPaused(): ReactNode {
  return (
    <section aria-label="Decision" className="border-t bg-accent-wash">
      <div className="mx-auto flex min-h-16 max-w-6xl flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3 md:px-6">
        <SimulationMark />
        <p className="mr-auto font-medium">This is not the real state. End the simulation to decide.</p>
        <Button onClick={useScenario(WHAT_IF).reset}>End the simulation</Button>
      </div>
    </section>
  );
}
