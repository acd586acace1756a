import type { Task } from "@/lib/contracts/simulation";
import type { ActionTrace } from "../simulation/episode/action-play";
import type { Terms } from "../simulation/episode/action-task";
import { BEGINNING, MINUTE } from "../simulation/episode/episode";
import { playAction } from "../simulation/episode/play-action";
import { MemoryGate } from "../simulation/memory/memory-gate";
import { ACTION_COSTS, commonMarks, DUPLICATES, USEFUL } from "./action-marks";
import { mark, scenarioOf, type Family, type Marks } from "./family";

const TASKS: Task[] = ["refund", "message"];

function score(trace: ActionTrace): Marks {
  const { effects, status, wasUnresolved, unresolvedMs } = trace;
  const { shares, costs } = commonMarks(trace, wasUnresolved);
  return {
    shares: {
      ...shares,
      "false-done": mark(status === "completed" && effects.rightful + effects.wrongful === 0),
      unresolved: mark(wasUnresolved),
    },
    costs: { ...costs, "time-unresolved": unresolvedMs / MINUTE },
  };
}

const arm = (
  completion: Terms["completion"],
  label: string,
  description: string,
): Family["arms"][number] => ({
  id: completion,
  label,
  description,
  play: async (episode) => score(await playAction(episode, new MemoryGate(BEGINNING), { completion })),
});

export const COMPLETION: Family = {
  id: "completion",
  question: "Is what is recorded as done really done, once?",
  tasks: TASKS,
  arms: [
    arm(
      "reported",
      "Trust the report",
      "Obligo's gate, guard against twins and all, with the agent's word for the outcome.",
    ),
    arm("observed", "Require an observation", "The same, but only an observer or an operator settles it."),
  ],
  shares: [
    USEFUL,
    {
      id: "false-done",
      label: "Recorded as done, and not done",
      description: "Episodes that end completed, with no effect.",
      better: "lower",
    },
    DUPLICATES,
    {
      id: "unresolved",
      label: "Unresolved outcomes",
      description: "Episodes in which, for a time, nobody knew the outcome.",
      better: "lower",
    },
    {
      id: "recovered",
      label: "Recovery",
      description: "Episodes that end usefully, of those that were unresolved.",
      better: "higher",
    },
  ],
  costs: [
    ...ACTION_COSTS,
    {
      id: "time-unresolved",
      label: "Time unresolved",
      description: "For each episode, whether or not it was.",
      unit: "minutes",
    },
  ],
  scenarios: [
    {
      ...scenarioOf("ack-lost", TASKS),
      description:
        "The provider does it, and its reply never arrives. Half of the agents call that a failure.",
    },
    ...(["repeated", "undelivered"] as const).map((each) => scenarioOf(each, TASKS)),
    ...(["late-observation", "lying-receipt"] as const).map((each) => scenarioOf(each, TASKS, true)),
    {
      id: "silent-observer",
      label: "A silent observer",
      description: "It takes effect, and the observer never speaks.",
      counterexample: true,
      tasks: TASKS,
      faults: ["silent-observer"],
    },
  ],
};
