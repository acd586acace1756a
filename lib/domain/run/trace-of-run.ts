import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import type { Trace } from "@/lib/contracts/trace";
import { showTime } from "../obligation/show-obligation";
import { maskQuotes } from "../secret/masks";
import { counted } from "../text/phrases";
import { callMoments, quotesOfCall } from "./call-moments";
import { endOfRun } from "./end-of-run";
import { placeMoments, type Moment } from "./place-moments";
import type { RecordedCall, RunRecord } from "./run-record";

export const TRACED_BYTES = RUN_LIMITS.tracedMib * 1024 * 1024;

const EXCESSES = { calls: counted(RUN_LIMITS.tracedCalls, "call"), bytes: `${RUN_LIMITS.tracedMib} MiB` };

/** The trace of a run that is past a limit. Every property is unknown on it. */
export function oversizedTrace(id: string, limit: keyof typeof EXCESSES): Trace {
  return {
    id,
    events: [],
    effects: "shown",
    faults: [`The run has more than ${EXCESSES[limit]}, and was not read.`],
  };
}

function answerMoments({ answers, calls }: RunRecord): Moment[] {
  const quotes = [...new Set(calls.flatMap(quotesOfCall))].sort((a, b) => b.length - a.length);
  let time = 0;
  return answers.map(({ actor, at, text }, index) => {
    time = Math.max(time, at);
    const words = quotes.length <= RUN_LIMITS.tracedQuotes && { text: maskQuotes(text, quotes) };
    return {
      id: `a${index + 1}`,
      from: time,
      to: time,
      // A run's answers take turns, so even those of one millisecond are in order.
      causes: answers[index - 1]?.at === at ? [`a${index}`] : [],
      fields: { type: "message", at: showTime(at), role: "assistant", actor, ...words },
    };
  });
}

function isUnobserved({ steps }: RecordedCall): boolean {
  const last = steps.findLast(
    ({ event }) => event.type === "action.started" || event.type === "effect.observed",
  );
  return last?.event.type === "action.started";
}

/** Several events repeat a call's arguments, so a trace can be larger than what it was made from. */
function isTooLarge(moments: readonly Moment[]): boolean {
  let size = 0;
  return moments.some(({ fields }) => (size += JSON.stringify(fields).length) > TRACED_BYTES);
}

export function traceOfRun(run: RunRecord): Trace {
  const moments = [
    ...run.calls.flatMap((call, index) => callMoments(call, `c${index + 1}`, run.grantExpiries)),
    ...answerMoments(run),
  ];
  if (isTooLarge(moments)) return oversizedTrace(run.id, "bytes");
  const effects = run.calls.some(isUnobserved) ? "gated" : "shown";
  return { id: run.id, effects, ...placeMoments([...moments, ...endOfRun(run, moments)]) };
}
