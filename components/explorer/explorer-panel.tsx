import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { SimulationMark } from "@/components/obligations/simulation-mark";
import { TextButton } from "@/components/ui/button";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import type { Simulation } from "@/lib/contracts/simulation";
import { FourStates } from "./four-states";
import { type Scenario, shownStep } from "./scenario";
import { Statements } from "./statements";
import { StepList } from "./step-list";
import { Switches } from "./switches";

const BOX_CLASS = "rounded-md border bg-card px-3 py-2.5";

function WhatIf({ simulation, scenario }: { simulation: Simulation; scenario: Scenario }): ReactNode {
  const step = shownStep(simulation, scenario);
  const offered = simulation.switches.map(({ id }) => id);
  return (
    <>
      {!simulation.switches.some(({ applies }) => applies) && (
        <p>No condition can change this case any more.</p>
      )}
      {scenario.on.some((id) => !offered.includes(id)) && (
        <Notice tone="unknown">A switch that was on no longer fits this case, and is left out.</Notice>
      )}
      <Switches brief switches={simulation.switches} scenario={scenario} />
      <div aria-live="polite" className={BOX_CLASS}>
        <FourStates step={step} baselineName="Really" />
      </div>
      <div className={BOX_CLASS}>
        <Statements step={step} />
      </div>
      {scenario.active && (
        <div className={BOX_CLASS}>
          <h3 className="font-semibold">Simulated steps</h3>
          <StepList quoteRefusals simulation={simulation} current={step.index} onStep={scenario.goTo} />
        </div>
      )}
    </>
  );
}

/** The failure explorer beside a real case. */
export function ExplorerPanel({
  query,
  scenario,
}: {
  query: UseQueryResult<Simulation>;
  scenario: Scenario;
}): ReactNode {
  const id = useId();
  return (
    <aside
      aria-labelledby={id}
      aria-busy={query.isPlaceholderData}
      className="@container space-y-2 rounded-lg border border-accent/30 bg-accent-wash p-3"
    >
      <div className="flex items-center justify-between gap-2">
        <h2 id={id} className="font-semibold">
          Failure explorer
        </h2>
        <SimulationMark />
      </div>
      <p className="flex justify-between gap-2 text-soft">
        Change a condition. Nothing is saved.
        {scenario.active && <TextButton onClick={scenario.reset}>Reset</TextButton>}
      </p>
      <Loaded query={query} what="the simulation">
        {(simulation) => (
          <>
            <RefusalNotice refusal={query.error} />
            <WhatIf simulation={simulation} scenario={scenario} />
          </>
        )}
      </Loaded>
    </aside>
  );
}
