import type { Bundle } from "@/lib/contracts/bundle";
import type { ClaimedWork, ClaimWork } from "@/lib/contracts/call";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import { showUnmaskedBundle } from "@/lib/domain/action/views/show-bundle";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { visibleTo } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { readActions } from "../store/read-actions";
import { haltReason } from "../store/stored-action";

type Ids = { id: string }[];

const millis = (ms: number): Prisma.Sql => Prisma.sql`${ms} * interval '1 millisecond'`;

function findReady({ prisma }: Runtime, own: Prisma.Sql, limit: number): Promise<Ids> {
  return prisma.$queryRaw`
    SELECT c.id FROM cases c WHERE ${own} AND c.status = 'authorized' ORDER BY c.created_at LIMIT ${limit}`;
}

/** Of two workers that find the same one, the second meets the first's lease. */
function leaseEnded({ prisma }: Runtime, own: Prisma.Sql, limit: number): Promise<Ids> {
  return prisma.$queryRaw`
    INSERT INTO notices AS n (case_id, lease_until)
    SELECT c.id, now() + ${millis(LIMITS.noticeLeaseMs)} FROM cases c
    WHERE ${own} AND c.status IN ('rejected', 'expired') AND c.status_at > now() - ${millis(LIMITS.noticeMs)}
      AND c.erased_at IS NULL
      AND NOT EXISTS (SELECT FROM notices WHERE case_id = c.id AND (lease_until IS NULL OR lease_until > now()))
    ORDER BY c.status_at, c.id LIMIT ${limit}
    ON CONFLICT (case_id) DO UPDATE SET lease_until = excluded.lease_until WHERE n.lease_until <= now()
    RETURNING case_id AS id`;
}

/** A call that is still waiting, or that died waiting, keeps its action: its caller never handed it over. */
export async function claimWork(
  runtime: Runtime,
  member: Member,
  claim: ClaimWork,
): Promise<Result<ClaimedWork>> {
  const own = Prisma.sql`${visibleTo(member)} AND c.operation = ANY (${claim.operations}::text[]) AND NOT is_waited_on(c)`;
  const account = await runtime.prisma.account.findUniqueOrThrow({ where: { id: member.account } });
  const halt = haltReason(account.halt);

  const show = async (found: Ids): Promise<Bundle[]> => {
    const ids = found.map(({ id }) => id);
    const actions = ids.length === 0 ? [] : await readActions(runtime, ids);
    return actions.map((action) => showUnmaskedBundle(action, halt));
  };
  return ok({
    ready: halt === null ? await show(await findReady(runtime, own, claim.ready)) : [],
    ended: claim.ended > 0 ? await show(await leaseEnded(runtime, own, claim.ended)) : [],
  });
}
