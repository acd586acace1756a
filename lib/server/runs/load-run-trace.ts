// This runs in computing processes too, so nothing that it imports may load Prisma's client.
import type pg from "pg";
import type { ObligationStatus } from "@/lib/contracts/obligation";
import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import type { Trace } from "@/lib/contracts/trace";
import type { RunRecord } from "@/lib/domain/run/run-record";
import { oversizedTrace, TRACED_BYTES, traceOfRun } from "@/lib/domain/run/trace-of-run";
import { erasedTrace } from "@/lib/domain/trace/trace";
import { loadPinnedCalls, ROW_BYTES } from "./load-pinned-calls";
import { RunPin } from "./run-pin";

type Db = Pick<pg.ClientBase, "query">;

/** Null if they are too large. */
async function loadAnswers(
  db: Db,
  account: string,
  runId: string,
  pin: RunPin,
): Promise<RunRecord["answers"] | null> {
  if (pin.answer === null) return [];
  const { rows } = await db.query<{ actor: string; at: Date; body: string }>(
    `SELECT actor, at, body FROM (
       SELECT id, actor, at, body, sum(${ROW_BYTES} + octet_length(body)) OVER () AS bytes
       FROM run_answers JOIN run_answer_texts ON answer_id = id WHERE account_id = $1 AND run_id = $2 AND id <= $3
         AND body <> ''
     ) answers WHERE bytes <= ${TRACED_BYTES} ORDER BY id`,
    [account, runId, pin.answer],
  );
  if (rows.length === 0) return null;
  return rows.map(({ actor, at, body }) => ({ actor, at: at.getTime(), text: JSON.parse(body) as string }));
}

async function loadGrade(db: Db, account: string, pin: RunPin): Promise<RunRecord["grade"]> {
  if (pin.grade === null) return null;
  const { rows } = await db.query<{ outcome: ObligationStatus; task: string | null; at: Date }>(
    "SELECT outcome, task, at FROM run_grades WHERE account_id = $1 AND id = $2",
    [account, pin.grade],
  );
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }))[0] ?? null;
}

async function loadGrantExpiries(
  db: Db,
  account: string,
  calls: RunRecord["calls"],
): Promise<Map<string, string>> {
  const named = calls.flatMap(({ steps }) =>
    steps.flatMap(({ approval }) => approval?.evidenceVersion ?? []),
  );
  if (named.length === 0) return new Map();
  const { rows } = await db.query<{ id: string; expires_at: Date }>(
    "SELECT id, expires_at FROM grants WHERE account_id = $1 AND id = ANY ($2)",
    [account, [...new Set(named)]],
  );
  return new Map(rows.map(({ id, expires_at }) => [id, expires_at.toISOString()]));
}

async function hasErased(
  db: Db,
  account: string,
  runId: string,
  { calls, answer }: RunPin,
): Promise<boolean> {
  const { rowCount } = await db.query(
    `SELECT FROM cases WHERE id = ANY ($3) AND erased_at IS NOT NULL
     UNION ALL
     SELECT FROM run_answers JOIN run_answer_texts ON answer_id = id
     WHERE account_id = $1 AND run_id = $2 AND id <= $4 AND body = '' LIMIT 1`,
    [account, runId, calls.map(([id]) => id), answer],
  );
  return Boolean(rowCount);
}

/** A pin gives the same trace until a part of it is erased, except that a value which has become secret is left out. */
export async function loadRunTrace(db: Db, account: string, runId: string, pin: unknown): Promise<Trace> {
  const pinned = RunPin.parse(pin);
  if (pinned.calls.length > RUN_LIMITS.tracedCalls) return oversizedTrace(runId, "calls");
  const calls = await loadPinnedCalls(db, account, pinned);
  const answers = calls && (await loadAnswers(db, account, runId, pinned));
  // Asked last, so that an erasure during the load is seen too.
  if (await hasErased(db, account, runId, pinned)) return erasedTrace(runId);
  if (!calls || !answers) return oversizedTrace(runId, "bytes");

  const grade = await loadGrade(db, account, pinned);
  const grantExpiries = await loadGrantExpiries(db, account, calls);
  return traceOfRun({ id: runId, asOf: pinned.at, calls, answers, grade, grantExpiries });
}
