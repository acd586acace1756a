import { z } from "zod";
import type { CohortMember, JudgedTrace, MemberFilter } from "@/lib/contracts/cohort";
import type { Page } from "@/lib/contracts/fields";
import { ObligationStatus } from "@/lib/contracts/obligation";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { URGENCY } from "@/lib/domain/trace/urgency";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { Prisma } from "../store/prisma/client";
import { getFigures } from "./get-cohort";
import { loadCohort, loadMembers, type PinnedCohort } from "./load-members";
import { letterOf, showMember, type VerdictRow } from "./stored-verdict";

const Place = z.tuple([z.int32(), z.int32(), z.int32()]);

const WORST = Prisma.sql`CASE WHEN statuses LIKE '%f%' THEN 'f' WHEN statuses LIKE '%u%' THEN 'u' ELSE 'p' END`;

async function readyCohort(runtime: Runtime, member: Member, id: string): Promise<Result<PinnedCohort>> {
  const ready = await getFigures(runtime, member, id);
  if (!ready.ok) return ready;
  const cohort = await loadCohort(runtime.pool, id);
  return cohort ? ok(cohort) : notFound("cohort");
}

/** In the order of `urgencyOf`. */
export async function listMembers(
  runtime: Runtime,
  member: Member,
  id: string,
  { limit, cursor, outcome, property, status }: MemberFilter,
): Promise<Result<Page<CohortMember>>> {
  const after = readCursor(Place, cursor);
  if (!after.ok) return after;
  const cohort = await readyCohort(runtime, member, id);
  if (!cohort.ok) return cohort;
  const { properties } = cohort.value.document;
  const index = properties.findIndex((each) => each.id === property);
  if (property !== undefined && index === -1)
    return invalid({ path: "property", message: "is not one that this cohort was judged by" });

  const letter = property === undefined ? WORST : Prisma.sql`substr(statuses, ${index + 1}::int, 1)`;
  const [byStatus, byOutcome, number] = after.value ?? [0, 0, 0];
  const rows = await runtime.prisma.$queryRaw<(VerdictRow & { by_status: number; by_outcome: number })[]>`
    SELECT * FROM (
      SELECT number, body, strpos(${URGENCY.map(letterOf).join("")}, ${letter}) AS by_status,
        array_position(${ObligationStatus.options}::text[], outcome) AS by_outcome
      FROM cohort_verdicts WHERE cohort_id = ${id}
        ${outcome ? Prisma.sql`AND outcome = ${outcome}` : Prisma.empty}
        ${status ? Prisma.sql`AND ${letter} = ${letterOf(status)}` : Prisma.empty}
    ) v
    WHERE (by_status, by_outcome, number) > (${byStatus}::int, ${byOutcome}::int, ${number}::int)
    ORDER BY by_status, by_outcome, number LIMIT ${limit + 1}`;
  return ok(
    toPage(rows, limit, {
      key: (row) => [row.by_status, row.by_outcome, row.number],
      item: (row) => showMember(row, properties),
    }),
  );
}

export async function getMember(
  runtime: Runtime,
  member: Member,
  id: string,
  number: number,
): Promise<Result<JudgedTrace>> {
  const cohort = await readyCohort(runtime, member, id);
  if (!cohort.ok) return cohort;
  const { properties } = cohort.value.document;
  const row =
    number > 0 && (await runtime.prisma.cohortVerdict.findFirst({ where: { cohortId: id, number } }));
  if (row) {
    for await (const { trace, run } of loadMembers(runtime.pool, cohort.value, [number]))
      return ok({ ...showMember(row, properties), properties, trace, run });
  }
  return notFound("trace");
}
