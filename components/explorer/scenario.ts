import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import type { SimulatedStep, Simulation, Standing } from "@/lib/contracts/simulation";

/** The names under which a scenario is kept in the URL. */
interface ScenarioKeys {
  on: string;
  step: string;
}

export const EXPLORER: ScenarioKeys = { on: "on", step: "step" };
/** Beside a real case. */
export const WHAT_IF: ScenarioKeys = { on: "what-if", step: "what-if-step" };

/** What the person asks of a simulation. It follows the URL, so it is ahead of the server's answer. */
export interface Scenario {
  on: string[];
  /** From 0. Null stands for the outcome, wherever that is. */
  step: number | null;
  active: boolean;
  toggle: (id: string) => void;
  goTo: (step: number) => void;
  reset: () => void;
}

export function cleared({ on, step }: ScenarioKeys): Record<string, null> {
  return { [on]: null, [step]: null };
}

export function useScenario(keys: ScenarioKeys): Scenario {
  const params = useUrlParams();
  const on = (params.get(keys.on) ?? "").split(",").filter(Boolean);
  const number = /^[1-9]\d{0,3}$/.exec(params.get(keys.step) ?? "")?.[0];
  return {
    on,
    step: number === undefined ? null : Number(number) - 1,
    active: on.length > 0 || number !== undefined,
    toggle(id) {
      const next = on.includes(id) ? on.filter((each) => each !== id) : [...on, id];
      // Other switches make other steps, so the chosen one does not carry over.
      setUrlParams({ [keys.on]: next.toSorted().join(), [keys.step]: null });
    },
    goTo: (step) => setUrlParams({ [keys.step]: String(step + 1) }),
    reset: () => setUrlParams(cleared(keys)),
  };
}

export interface ShownStep extends SimulatedStep {
  index: number;
  /** Only at the outcome: the baseline is an outcome too, and says nothing of the other steps. */
  baseline: Standing | null;
}

/** The step that was asked for, or the outcome if there is no such step. */
export function shownStep({ steps, outcome, baseline }: Simulation, { step: asked }: Scenario): ShownStep {
  const index = asked !== null && asked < steps.length ? asked : outcome;
  const step = steps[index];
  if (!step) throw new Error("A simulation's outcome is not one of its steps");
  return { ...step, index, baseline: index === outcome ? baseline : null };
}
