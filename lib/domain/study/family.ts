import type { Task } from "@/lib/contracts/simulation";
import type { StudyFamily } from "@/lib/contracts/study";
import { CONDITIONS, effectOn, type Condition } from "../simulation/episode/conditions";
import type { Episode, Fault } from "../simulation/episode/episode";

export interface Scenario extends Pick<
  StudyFamily["scenarios"][number],
  "id" | "label" | "description" | "counterexample"
> {
  tasks: Task[];
  faults: Fault[];
}

/** How one arm did in one episode. A share is [count, of], and a cost is left out where it did not arise. */
export interface Marks {
  shares: Record<string, [number, number]>;
  costs: Record<string, number | undefined>;
}

export interface Family extends Pick<StudyFamily, "id" | "question" | "shares" | "costs"> {
  arms: (StudyFamily["arms"][number] & { play(episode: Episode): Promise<Marks> })[];
  /** Besides the one with no fault. */
  scenarios: Scenario[];
  tasks: Task[];
}

/** One episode, if the question arises in it, and whether it counts. */
export function mark(counts: boolean, arises = true): [number, number] {
  return [Number(arises && counts), Number(arises)];
}

/** One of the explorer's conditions, on those of the tasks that it applies to. */
export function scenarioOf(condition: Condition, among: Task[], counterexample = false): Scenario {
  const tasks = among.filter((task) => effectOn(task, condition) !== undefined);
  const [description = ""] = tasks.map((task) => effectOn(task, condition));
  return {
    id: condition,
    label: CONDITIONS[condition].label,
    description,
    counterexample,
    tasks,
    faults: [condition],
  };
}

export const LATENCY: Family["costs"][number] = {
  id: "latency",
  label: "Latency",
  description: "From the request until it was usefully complete, in the episodes in which it was.",
  unit: "minutes",
};
