import type { Key } from "@/lib/contracts/account";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { toKey, WITH_ACTS_FOR } from "./to-key";

export async function revokeKey(runtime: Runtime, caller: Caller, id: string): Promise<Result<Key>> {
  const found = await runtime.prisma.key.findUnique({ where: { id } });
  if (!found) return notFound("key");
  const member = await enterAccountOf(runtime, caller, {
    account: found.accountId,
    permission: "account.manage",
    noun: "key",
  });
  if (!member.ok) return member;

  return changeAccount(runtime, member.value, async ({ tx, now, record }) => {
    const { count } = await tx.key.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: now } });
    const key = toKey(await tx.key.findUniqueOrThrow({ where: { id }, include: WITH_ACTS_FOR }));
    if (count > 0) await record({ type: "key.revoked", key: id, name: key.name, kind: key.kind });
    return ok(key);
  });
}
