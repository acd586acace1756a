// Why the row `x` cannot be erased now. All that these read changes only behind a fence that an erasure holds.
import type { ErasableKind, Obstacle, SubjectKind } from "@/lib/contracts/erasure";
import { Prisma } from "../store/prisma/client";
import { DATASETS_OF_FILE } from "./erasable-rows";

const { sql, raw } = Prisma;

/** The first that applies, or null. */
function firstOf(conditions: Partial<Record<Obstacle, Prisma.Sql>>): Prisma.Sql {
  const cases = Object.entries(conditions).map(
    ([obstacle, when]) => sql`WHEN ${when} THEN '${raw(obstacle)}'`,
  );
  return sql`CASE ${Prisma.join(cases, " ")} END`;
}

function held(kind: SubjectKind, key: string): Prisma.Sql {
  return sql`EXISTS (
    SELECT FROM holds h WHERE h.account_id = x.account_id AND h.kind = '${raw(kind)}' AND h.key = ${raw(key)})`;
}

function citedByOpenAction(source: string): Prisma.Sql {
  return sql`EXISTS (
    SELECT FROM cases c JOIN case_words w ON w.case_id = c.id
    WHERE c.account_id = x.account_id AND c.status IN ('needs-review', 'authorized', 'executing', 'unresolved')
      AND w.words @@ citing(x.account_id, ${raw(source)}, NULL))`;
}

/** Its verdict may be worked out before the erasure, and saved after it. */
function beingJudged(member: Prisma.Sql): Prisma.Sql {
  return sql`EXISTS (
    SELECT FROM cohorts j WHERE j.account_id = x.account_id AND j.status = 'judging'
      AND EXISTS (SELECT FROM cohort_members m WHERE m.cohort_id = j.id AND ${member}))`;
}

/** An unstarted action may be held as this one's twin, or as a repeat of it. */
export const HOLDS_ANOTHER_BACK = sql`(
  x.status = 'completed' AND is_linked(x.account_id, 'twin:' || x.twin_key) OR EXISTS (
    SELECT FROM objections o JOIN cases c ON c.account_id = o.account_id AND c.payload_digest = o.payload_digest
    WHERE o.case_id = x.id AND c.status IN ('needs-review', 'authorized')
      AND c.operation = o.operation AND c.target_digest = o.target_digest))`;

const TARGET_HELD = held("target", "x.target_digest");
const CASE_HELD = sql`${held("case", "x.id")} OR ${TARGET_HELD} OR ${held("run", "x.run_id")}`;

export const OBSTACLES: Record<ErasableKind, Prisma.Sql> = {
  action: firstOf({
    held: sql`${CASE_HELD} OR EXISTS (
      SELECT FROM observations o WHERE o.case_id = x.id AND ${held("target", "o.target_digest")})`,
    open: sql`x.status IN ('needs-review', 'authorized', 'executing')`,
    unresolved: sql`x.status = 'unresolved'`,
    "open-incident": sql`EXISTS (SELECT FROM incidents WHERE case_id = x.id AND closed_at IS NULL)`,
    "rested-on": HOLDS_ANOTHER_BACK,
    "being-judged": beingJudged(sql`m.run_id = ANY (x.run_id || ARRAY(
      SELECT later_run_id FROM calls WHERE (account_id, actor, action_request_id) = (x.account_id, x.actor, x.request_id)))`),
  }),
  report: firstOf({
    held: held("case", "x.id"),
    open: sql`x.status = 'awaiting-review'
      OR EXISTS (SELECT FROM reports WHERE case_id = x.id AND execution = 'running')`,
    undelivered: sql`EXISTS (SELECT FROM reports WHERE case_id = x.id AND delivery IN ('pending', 'overdue'))`,
  }),
  statement: firstOf({
    held: CASE_HELD,
    open: sql`x.status = 'needs-review'`,
    "rested-on": sql`EXISTS (
      SELECT FROM records r WHERE r.case_id = x.id AND (is_linked(r.account_id, 'subject:' || r.subject) OR EXISTS (
        SELECT FROM state_views v
        WHERE v.account_id = r.account_id AND v.subject = r.subject AND ${citedByOpenAction("v.id")})))`,
  }),
  incident: firstOf({ held: TARGET_HELD, "open-incident": sql`x.closed_at IS NULL` }),
  observation: firstOf({ held: TARGET_HELD }),
  grant: firstOf({
    // Both are canonical JSON, so they spell a target alike.
    held: sql`EXISTS (
      SELECT FROM holds h WHERE h.account_id = x.account_id AND h.kind = 'target'
        AND strpos(h.body, '"id":' || substring(x.scope FROM '^\\{"target":(.*),"when":') || ',') > 0)`,
    "live-grant": sql`x.ends_at > clock_timestamp()`,
  }),
  answer: firstOf({ held: held("run", "x.run_id"), "being-judged": beingJudged(sql`m.run_id = x.run_id`) }),
  trace: firstOf({ held: held("trace", "x.id"), "being-judged": beingJudged(sql`m.trace_id = x.id`) }),
  material: firstOf({ held: held("material", "x.id") }),
  file: firstOf({
    held: sql`EXISTS (SELECT FROM ${DATASETS_OF_FILE} WHERE ${held("dataset", "d.name")})`,
    "rested-on": sql`EXISTS (SELECT FROM ${DATASETS_OF_FILE} WHERE ${citedByOpenAction("d.source_id")})`,
  }),
};
