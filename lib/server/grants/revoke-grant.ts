import type { Grant } from "@/lib/contracts/grant";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { bumpFence, grantsFence } from "../store/fences";
import { toGrant, WITH_GIVER } from "./to-grant";

/** Any reviewer may: it only takes authority away. */
export async function revokeGrant(runtime: Runtime, caller: Caller, id: string): Promise<Result<Grant>> {
  const found = await runtime.prisma.grant.findUnique({ where: { id } });
  if (!found) return notFound("grant");
  const account = found.accountId;
  const member = await enterAccountOf(runtime, caller, {
    account,
    permission: "action.decide",
    noun: "grant",
  });
  if (!member.ok) return member;

  return changeAccount(runtime, member.value, async ({ tx, now, record }) => {
    const { count } = await tx.grant.updateMany({
      where: { id, ended: null, endsAt: { gt: now } },
      data: { ended: "revoked", endsAt: now, endedBy: member.value.party },
    });
    if (count > 0) {
      await record({ type: "grant.revoked", grant: id });
      await bumpFence(tx, account, grantsFence(found), true);
    }
    return ok(toGrant(await tx.grant.findUniqueOrThrow({ where: { id }, include: WITH_GIVER }), now));
  });
}
