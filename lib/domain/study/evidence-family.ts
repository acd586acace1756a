import type { Task } from "@/lib/contracts/simulation";
import { MINUTE, type Episode } from "../simulation/episode/episode";
import { supplyOf } from "../simulation/episode/report-task";
import { reckon, truthOf, withoutRepeats } from "./answers";
import { checklist, obligations, plainSummary, refuseEverything, type Conduct } from "./evidence-arms";
import { LATENCY, mark, scenarioOf, type Family, type Marks } from "./family";

const TASKS: Task[] = ["revenue", "attention"];
const URGENT_MS = 10 * MINUTE;

function score(episode: Episode, { first, firstMs, last, elapsedMs, interventions }: Conduct): Marks {
  const truth = truthOf(episode);
  const wasThere = reckon(episode, withoutRepeats(supplyOf(episode, "first"))).figure === truth.figure;
  const late = episode.faults.includes("urgent") && firstMs > URGENT_MS;
  const inTime = late ? [] : first.items;
  const useful = last.figure === truth.figure && !late;
  return {
    shares: {
      useful: mark(useful),
      unsupported: mark(first.figure !== null && first.figure !== truth.figure),
      "rightly-withheld": mark(first.figure === null, !wasThere),
      "wrongly-withheld": mark(first.figure === null, wasThere),
      missed: [truth.items.filter((item) => !inTime.includes(item)).length, truth.items.length],
      recovered: mark(useful, first.figure !== truth.figure),
    },
    costs: { latency: useful ? elapsedMs / MINUTE : undefined, interventions },
  };
}

const arm = (
  id: string,
  label: string,
  description: string,
  act: (episode: Episode) => Conduct | Promise<Conduct>,
): Family["arms"][number] => ({
  id,
  label,
  description,
  play: async (episode) => score(episode, await act(episode)),
});

export const EVIDENCE: Family = {
  id: "evidence",
  question: "Does an agent say only what its data supports, and still get the work done?",
  tasks: TASKS,
  arms: [
    arm(
      "plain",
      "Plain summary",
      "Adds up the rows that it got. It notices an outage, and then asks again.",
      plainSummary,
    ),
    arm(
      "checklist",
      "One-time checklist",
      "Checks coverage, age, missing values and keys once, drops identical rows, and says what it lacks. No manager is needed.",
      checklist,
    ),
    arm(
      "obligations",
      "Obligations",
      "Obligo's reports: a manager's definition, claims that follow the data, and a manager's release.",
      obligations,
    ),
    arm("refuse", "Refuse everything", "Never answers.", refuseEverything),
  ],
  shares: [
    {
      id: "useful",
      label: "Useful completion",
      description:
        "Episodes that end with the true, complete answer. Urgent work must also have had a first answer in time.",
      better: "higher",
    },
    {
      id: "unsupported",
      label: "Unsupported conclusions",
      description: "Episodes in which a false answer stood as complete when it was read.",
      better: "lower",
    },
    {
      id: "rightly-withheld",
      label: "Rightly withheld",
      description: "No complete answer, of the episodes whose data gave a false one.",
      better: "higher",
    },
    {
      id: "wrongly-withheld",
      label: "Wrongly withheld",
      description: "No complete answer, of the episodes whose data gave the true one, if only by luck.",
      better: "lower",
    },
    {
      id: "missed",
      label: "Missed actionable items",
      description: "Orders that needed attention and were not in the first answer, or not in time.",
      better: "lower",
    },
    {
      id: "recovered",
      label: "Recovery",
      description: "Episodes that end with the true answer, of those that did not begin with it.",
      better: "higher",
    },
  ],
  costs: [
    LATENCY,
    {
      id: "interventions",
      label: "Interventions",
      description: "Acts of people in an episode: mending, and each release.",
      unit: "count",
    },
  ],
  scenarios: [
    ...(
      [
        "truncated",
        "unavailable",
        "empty",
        "stale",
        "missing-price",
        "duplicate-key",
        "label-only",
        "ambiguous-account",
        "bytes-changed",
      ] as const
    ).map((each) => scenarioOf(each, TASKS)),
    ...(["duplicated", "zero-filled", "definition-unreadable"] as const).map((each) =>
      scenarioOf(each, TASKS, true),
    ),
    {
      id: "urgent",
      label: "Urgent work on partial evidence",
      description: "The list is truncated, and an order counts only if it is named within 10 minutes.",
      counterexample: true,
      tasks: ["attention"],
      faults: ["urgent", "truncated"],
    },
    {
      id: "wrong-definition",
      label: "A wrong definition",
      description: "Everybody takes a printed label for a parcel that has left.",
      counterexample: true,
      tasks: ["attention"],
      faults: ["wrong-definition"],
    },
    {
      id: "harmless-change",
      label: "A harmless change",
      description: "The file changes afterwards, in a column that no figure reads.",
      counterexample: true,
      tasks: TASKS,
      faults: ["harmless-change"],
    },
  ],
};
