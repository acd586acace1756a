import { BEGINNING, DAY, MINUTE, type Episode } from "../simulation/episode/episode";
import { playReport } from "../simulation/episode/play-report";
import { supplyOf, type Supply } from "../simulation/episode/report-task";
import { MemoryReporting } from "../simulation/memory/memory-reporting";
import { answerIn, NO_ANSWER, reckon, withoutRepeats, type Answer } from "./answers";

export interface Conduct {
  /** What stands once the faults have played out, and when it was handed on. */
  first: Answer;
  firstMs: number;
  /** What stands after any recovery. */
  last: Answer;
  elapsedMs: number;
  interventions: number;
}

/** An arm that sees something wrong says what it can, has the data mended, and answers again. */
function answering(episode: Episode, answer: (supply: Supply) => Answer): Conduct {
  const first = answer(supplyOf(episode, "first"));
  if (first.figure !== null)
    return { first, firstMs: MINUTE, last: first, elapsedMs: MINUTE, interventions: 0 };
  const last = answer(supplyOf(episode, "mended"));
  return { first, firstMs: MINUTE, last, elapsedMs: 2 * MINUTE + episode.world.mendMs, interventions: 1 };
}

export function plainSummary(episode: Episode): Conduct {
  return answering(episode, (supply) => reckon(episode, supply));
}

function passesChecklist({ task }: Episode, { orders, customers }: Supply): boolean {
  const whole = orders.coverage.status === "complete" && orders.observedAt > BEGINNING - DAY;
  if (!whole || task === "attention") return whole;
  const partners = (id: unknown): number => customers.rows?.filter(([each]) => each === id).length ?? 0;
  return orders.rows?.every(([, customer, , price]) => price !== null && partners(customer) === 1) ?? false;
}

export function checklist(episode: Episode): Conduct {
  return answering(episode, (supply) => {
    const answer = reckon(episode, withoutRepeats(supply));
    return passesChecklist(episode, supply) ? answer : { ...answer, figure: null };
  });
}

export async function obligations(episode: Episode): Promise<Conduct> {
  const { first, last, ...trace } = await playReport(episode, new MemoryReporting(BEGINNING));
  return { ...trace, first: answerIn(first), last: answerIn(last) };
}

export function refuseEverything(): Conduct {
  return { first: NO_ANSWER, firstMs: 0, last: NO_ANSWER, elapsedMs: 0, interventions: 0 };
}
