import type { Retention, SetRetention } from "@/lib/contracts/erasure";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import type { Retention as RetentionRow } from "../store/prisma/client";

/** Time in which to take back a mistake, or to place a hold. */
const GRACE_MS = 60 * 60_000;

function show(row: RetentionRow | null): Retention {
  return { days: row?.days ?? null, next_at: row?.nextAt.toISOString() ?? null };
}

export async function getRetention({ prisma }: Runtime, { account }: Member): Promise<Result<Retention>> {
  return ok(show(await prisma.retention.findUnique({ where: { accountId: account } })));
}

export function setRetention(
  runtime: Runtime,
  member: Member,
  { days }: SetRetention,
): Promise<Result<Retention>> {
  const where = { accountId: member.account };
  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const before = await tx.retention.findUnique({ where });
    if ((before?.days ?? null) === days) return ok(show(before));

    // A pass that is under way chose by the old period, so it goes no further.
    await tx.erasureItem.deleteMany({
      where: { erasure: { ...where, finishedAt: null, expiredBefore: { not: null } } },
    });
    await tx.retention.deleteMany({ where });
    await record({ type: "retention.set", days });
    const nextAt = new Date(now.getTime() + GRACE_MS);
    return ok(show(days === null ? null : await tx.retention.create({ data: { ...where, days, nextAt } })));
  });
}
