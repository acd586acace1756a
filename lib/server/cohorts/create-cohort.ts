import type { Cohort, CreateCohort } from "@/lib/contracts/cohort";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { digestOf } from "@/lib/domain/json/digest";
import { counted } from "@/lib/domain/text/phrases";
import { actorOf, type Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { COHORTS_FENCE, lockFences } from "../store/fences";
import { newId } from "../store/ids";
import { findDocument } from "../store/stored-document";
import { showCohort, type StoredRequest } from "./get-cohort";
import { pinMembers } from "./pin-members";
import { propertiesKey } from "./property-sets";

interface Made {
  cohort: Cohort;
  existed: boolean;
}

async function repeat(tx: Transaction, member: Member, asked: CreateCohort): Promise<Result<Made>> {
  const row = await tx.cohort.findFirstOrThrow({
    where: { accountId: member.account, actor: actorOf(member), requestId: asked.request_id },
  });
  return digestOf((JSON.parse(row.request) as StoredRequest).asked) === digestOf(asked)
    ? ok({ cohort: showCohort(row), existed: true })
    : refuse("request-id-reused", "This request_id was used for another cohort. Choose a new one.");
}

async function fix(tx: Transaction, member: Member, asked: CreateCohort): Promise<Result<Made>> {
  const { account } = member;
  const set = await findDocument(tx, propertiesKey(account, asked.properties), asked.properties_version);
  if (!set)
    return invalid({
      path: "properties",
      message: `names no property set of this account${asked.properties_version === undefined ? "" : " with that version"}`,
    });
  const pinned = await pinMembers(tx, account, asked.source);
  if (!pinned.ok) return pinned;
  await lockFences(tx, account, [COHORTS_FENCE], []);

  const id = newId("coh");
  const request: StoredRequest = { asked, by: member.party };
  const { count } = await tx.cohort.createMany({
    skipDuplicates: true,
    data: {
      id,
      accountId: account,
      actor: actorOf(member),
      requestId: asked.request_id,
      request: JSON.stringify(request),
      agent: pinned.value.agent,
      properties: set.name,
      propertiesVersion: set.version,
      traces: 0,
      status: "judging",
    },
  });
  if (count === 0) return repeat(tx, member, asked);

  // One statement, and so one snapshot: whatever arrives later is in no part of the cohort.
  const [{ traces }] = await tx.$queryRaw<[{ traces: number }]>`
    WITH members AS MATERIALIZED (${pinned.value.members}),
      size AS (SELECT count(*)::int AS traces FROM members),
      saved AS (
        INSERT INTO cohort_members (cohort_id, number, trace_id, run_id, pin)
        SELECT ${id}, members.* FROM members WHERE (SELECT traces FROM size) <= ${TRACE_LIMITS.cohortTraces}::int)
    SELECT traces FROM size`;
  if (traces === 0) return invalid({ path: "source", message: "has no traces in that period" });
  if (traces > TRACE_LIMITS.cohortTraces)
    return invalid({
      path: "source",
      message: `has more than ${counted(TRACE_LIMITS.cohortTraces, "trace")}. Choose a shorter period`,
    });
  return ok({
    cohort: showCohort(await tx.cohort.update({ where: { id }, data: { traces } })),
    existed: false,
  });
}

/** Fixes which traces it has, and how far each had come. They are judged in the background. */
export async function createCohort(
  runtime: Runtime,
  member: Member,
  asked: CreateCohort,
): Promise<Result<Cohort> & { existed?: boolean }> {
  const made = await transact(runtime, (tx) => fix(tx, member, asked));
  return made.ok ? { ...ok(made.value.cohort), existed: made.value.existed } : made;
}
