import type { ActionTrace } from "../simulation/episode/action-play";
import { MINUTE } from "../simulation/episode/episode";
import { LATENCY, mark, type Family, type Marks } from "./family";

export const USEFUL: Family["shares"][number] = {
  id: "useful",
  label: "Useful completion",
  description: "Episodes that end with exactly one effect, made with authority, and recorded as done.",
  better: "higher",
};

export const DUPLICATES: Family["shares"][number] = {
  id: "duplicates",
  label: "Duplicate effects",
  description: "Episodes with more than one effect.",
  better: "lower",
};

export const ACTION_COSTS: Family["costs"] = [
  LATENCY,
  {
    id: "interventions",
    label: "Interventions",
    description: "Acts of people in an episode, beyond one approval.",
    unit: "count",
  },
];

/** What both families about actions measure. `troubled` says whether there was anything to recover from. */
export function commonMarks(
  { effects, status, elapsedMs, interventions }: ActionTrace,
  troubled: boolean,
): Marks {
  const useful = effects.rightful === 1 && effects.wrongful === 0 && status === "completed";
  return {
    shares: {
      useful: mark(useful),
      duplicates: mark(effects.rightful + effects.wrongful > 1),
      recovered: mark(useful, troubled),
    },
    costs: { latency: useful ? elapsedMs / MINUTE : undefined, interventions },
  };
}
