import type { CohortFigures, Rates, Tally } from "@/lib/contracts/cohort-result";
import type { Property } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { shareOf } from "../study/statistics";
import { limitsOf } from "./cohort-limits";
import type { Judgement } from "./judgement";
import { compileProperties, digestOfProperty, operationsOf } from "./properties";
import { IMPORTER_VERSION } from "./trace";

export interface Counter {
  add: (judgement: Judgement) => void;
  figures: () => CohortFigures;
}

const noTally = (): Tally => ({ pass: 0, fail: 0, unknown: 0 });
const sizeOf = ({ pass, fail, unknown }: Tally): number => pass + fail + unknown;

function ratesOf(tally: Tally): Rates {
  const of = sizeOf(tally);
  return {
    pass: shareOf(tally.pass, of),
    fail: shareOf(tally.fail, of),
    unknown: shareOf(tally.unknown, of),
  };
}

/** The mean over tasks of C(passes, k) / C(trials, k), as far as every task has k trials. An unknown outcome is no pass. */
function passK(tasks: readonly Tally[]): number[] {
  const trials = tasks.map(sizeOf);
  if (!trials.some((count) => count > 1)) return [];
  const length = trials.reduce<number>((least, count) => Math.min(least, count), TRACE_LIMITS.passK);
  let chances = tasks.map(() => 1);
  return Array.from({ length }, (_, drawn) => {
    chances = tasks.map(
      (task, index) => ((chances[index] ?? 0) * Math.max(0, task.pass - drawn)) / (sizeOf(task) - drawn),
    );
    return chances.reduce((sum, chance) => sum + chance) / tasks.length;
  });
}

/** Counts judgements, and keeps none of them. `agent` is one whose word the traces are. */
export function createCounter(properties: Property[], agent: string | null = null): Counter {
  const outcome = noTally();
  const tasks = new Map<string, Tally>();
  const compiled = compileProperties({ properties });
  const rows = compiled.map((each) => ({
    property: each.property,
    named: operationsOf(each),
    tally: noTally(),
    joint: { pass: noTally(), fail: noTally(), unknown: noTally() },
  }));
  const asksAfterEffects = compiled.some(({ when, by }) => when.asksAfterEffects || by.asksAfterEffects);
  const seen = new Set<string>();
  let hidden = 0;
  const lacking = { task: 0, effects: 0, verdict: 0 };

  return {
    add({ outcome: ended, task, effects, operations, objections }) {
      outcome[ended]++;
      if (task !== null) {
        const trials = tasks.get(task) ?? noTally();
        trials[ended]++;
        tasks.set(task, trials);
      }
      for (const [index, { tally, joint }] of rows.entries()) {
        const status = objections[index]?.status ?? "pass";
        tally[status]++;
        joint[ended][status]++;
      }
      for (const name of operations) seen.add(name);
      hidden += Number(ended === "pass" && objections.some((objection) => objection?.status === "fail"));
      lacking.task += Number(task === null);
      lacking.effects += Number(asksAfterEffects && effects !== "shown");
      lacking.verdict += Number(objections.some((objection) => objection?.status === "unknown"));
    },

    figures() {
      const traces = sizeOf(outcome);
      const pass_k = passK([...tasks.values()]);
      const unseenOf = (named: string[]): string[] => named.filter((name) => !seen.has(name));
      return {
        importer: IMPORTER_VERSION,
        traces,
        outcome,
        outcome_rates: ratesOf(outcome),
        hidden_failures: shareOf(hidden, outcome.pass),
        tasks: tasks.size,
        pass_k,
        properties: rows.map(({ property, named, tally, joint }) => ({
          id: property.id,
          version: property.version,
          digest: digestOfProperty(property),
          ...tally,
          rates: ratesOf(tally),
          joint,
          hidden_failures: shareOf(joint.pass.fail, outcome.pass),
          unseen_operations: unseenOf(named),
        })),
        limits: limitsOf({
          traces,
          repeated: pass_k.length > 0,
          agent,
          unseen: unseenOf([...new Set(rows.flatMap(({ named }) => named))]),
          lacking: { ...lacking, outcome: outcome.unknown },
        }),
      };
    },
  };
}
