// Nothing closes a run, so its trace ends where the record shows that nothing is left to wait for.
import type { ActionStatus } from "@/lib/contracts/bundle";
import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import type { Instant } from "../obligation/obligation";
import { showTime } from "../obligation/show-obligation";
import { CLOSED } from "./call-moments";
import type { Moment } from "./place-moments";
import type { RecordedCall, RunRecord } from "./run-record";

const SETTLED: readonly (ActionStatus | undefined)[] = [...CLOSED, "completed", "failed"];

/** When its agent last proposed, revised or retried it. */
function calledAt({ steps, carriedAt }: RecordedCall): Instant {
  const made = steps.findLast(({ event, revision }) => revision && event.by.kind === "agent");
  return Math.max(carriedAt ?? 0, made ? Date.parse(made.event.at) : 0);
}

/** What shows that it is over, and when. An agent behind a proxy or a hook records no answers. */
function findEnd({ calls, answers, grade, asOf }: RunRecord, lastAt: Instant): [string, Instant] | undefined {
  const answeredAt = new Map(answers.map(({ actor, at }) => [actor, at]));
  if (calls.every((call) => (answeredAt.get(call.actor) ?? 0) > calledAt(call))) return ["answer", lastAt];
  const gradedAt = grade && grade.outcome !== "unknown" ? Date.parse(grade.at) : 0;
  if (calls.every((call) => gradedAt > calledAt(call))) return ["grade", Math.max(lastAt, gradedAt)];
  const silentAt = lastAt + RUN_LIMITS.silenceMs;
  return asOf >= silentAt ? ["silence", silentAt] : undefined;
}

/** The `completed` event, which is after all of these moments; none while the run is unfinished. */
export function endOfRun(run: RunRecord, moments: readonly Moment[]): Moment[] {
  if (!run.calls.every(({ steps }) => SETTLED.includes(steps.at(-1)?.event.data.status))) return [];
  const lastAt = moments.reduce((latest, { to }) => Math.max(latest, to), 0);
  const end = findEnd(run, lastAt);
  if (!end) return [];

  const [ended_by, at] = end;
  const { outcome = "unknown", task = null } = run.grade ?? {};
  const fields = { at: showTime(at), ended_by, outcome, ...(task !== null && { task }) };
  return [
    { id: "end", from: lastAt + 1, to: lastAt + 1, causes: [], fields: { type: "completed", ...fields } },
  ];
}
