// Runs in a computing process.
import { createCounter } from "@/lib/domain/trace/figures";
import { judgementOf, type Judgement } from "@/lib/domain/trace/judgement";
import { compileProperties } from "@/lib/domain/trace/properties";
import type { Connection } from "../collections/load-traces";
import { loadCohort, loadMembers, type PinnedCohort } from "./load-members";
import { readJudgement, statusesOf, type VerdictRow } from "./stored-verdict";

/** A long cohort is judged in turns, so that reports are computed in between. */
const TURN_MS = 5000;
const JUDGED_AT_ONCE = 200;
const COUNTED_AT_ONCE = 5000;

/** False if the cohort has been deleted, or another process got there first. */
async function saveVerdicts(
  db: Connection,
  id: string,
  after: number,
  judgements: Judgement[],
): Promise<boolean> {
  const { rowCount } = await db.query(
    `WITH moved AS (UPDATE cohorts SET judged = judged + $3 WHERE id = $1 AND judged = $2 RETURNING id)
     INSERT INTO cohort_verdicts (cohort_id, number, outcome, statuses, body)
     SELECT moved.id, $2 + v.n, v.outcome, v.statuses, v.body
     FROM moved, unnest($4::text[], $5::text[], $6::text[]) WITH ORDINALITY v (outcome, statuses, body, n)`,
    [
      id,
      after,
      judgements.length,
      judgements.map(({ outcome }) => outcome),
      judgements.map(statusesOf),
      judgements.map((judgement) => JSON.stringify(judgement)),
    ],
  );
  return Boolean(rowCount);
}

async function count(db: Connection, { id, document, agent, traces }: PinnedCohort): Promise<void> {
  const counter = createCounter(document.properties, agent);
  for (let after = 0; after < traces; after += COUNTED_AT_ONCE) {
    const { rows } = await db.query<VerdictRow>(
      "SELECT number, body FROM cohort_verdicts WHERE cohort_id = $1 AND number > $2 AND number <= $3",
      [id, after, after + COUNTED_AT_ONCE],
    );
    for (const row of rows) counter.add(readJudgement(row));
  }
  await db.query("UPDATE cohorts SET status = 'ready', result = $2 WHERE id = $1 AND status = 'judging'", [
    id,
    JSON.stringify(counter.figures()),
  ]);
}

/** Goes on from the last verdict that was saved, so nothing is lost when a process dies. True if it needs another turn. */
export async function judgeCohort(db: Connection, id: string): Promise<boolean> {
  const cohort = await loadCohort(db, id);
  if (!cohort) return false;
  const properties = compileProperties(cohort.document);
  const turnEnds = Date.now() + TURN_MS;

  for (let { judged } = cohort; judged < cohort.traces;) {
    if (Date.now() > turnEnds) return true;
    const numbers = Array.from({ length: JUDGED_AT_ONCE }, (_, index) => judged + index + 1);
    const judgements: Judgement[] = [];
    for await (const { trace } of loadMembers(db, cohort, numbers)) {
      judgements.push(judgementOf(properties, trace));
      if (Date.now() > turnEnds) break;
    }
    if (!(await saveVerdicts(db, id, judged, judgements))) return true;
    judged += judgements.length;
  }
  await count(db, cohort);
  return false;
}
