import type { Comparison } from "@/lib/contracts/cohort-result";
import { ok, type Result } from "@/lib/contracts/result";
import { compareCohorts } from "@/lib/domain/trace/compare-cohorts";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { getFigures } from "./get-cohort";

export async function getComparison(
  runtime: Runtime,
  member: Member,
  id: string,
  otherId: string,
): Promise<Result<Comparison>> {
  const base = await getFigures(runtime, member, id);
  if (!base.ok) return base;
  const other = await getFigures(runtime, member, otherId);
  if (!other.ok) return other;
  const [{ shared }] = await runtime.prisma.$queryRaw<[{ shared: number }]>`
    SELECT count(*)::int AS shared FROM (
      SELECT trace_id, run_id FROM cohort_members WHERE cohort_id = ${id}
      INTERSECT SELECT trace_id, run_id FROM cohort_members WHERE cohort_id = ${otherId}) both_`;
  return ok(compareCohorts(base.value, other.value, shared));
}
