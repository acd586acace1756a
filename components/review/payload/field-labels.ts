import { labelOf } from "@/components/ui/wording";
import type { Step } from "./json-tree";

function labelOfStep(step: Step): string {
  if (typeof step === "number") return `#${step + 1}`;
  return /^\S(?:.*\S)?$/.test(step) ? labelOf(step) : JSON.stringify(step);
}

/** Labels for the fields of one object. If two would read alike, as `amount` and `Amount` do, all keep their keys. */
export function labelsOf(steps: readonly Step[]): string[] {
  const labels = steps.map(labelOfStep);
  return new Set(labels).size === labels.length ? labels : steps.map((step) => JSON.stringify(step));
}

/** Such as "Flights › #2 › Date". */
export function labelOfPath(path: readonly Step[]): string {
  return path.map(labelOfStep).join(" › ");
}
