import type { CreateKey, NewKey } from "@/lib/contracts/account";
import { invalid, ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import type { Transaction } from "../store/database";
import { hashSecret, newId, newSecret } from "../store/ids";
import { toKey, WITH_ACTS_FOR } from "./to-key";

const HINT_CHARS = 4;

async function refuseActsFor(tx: Transaction, accountId: string, input: CreateKey): Promise<Refused | null> {
  const { name, kind, acts_for: personId = null } = input;
  if (personId !== null) {
    if (kind !== "agent") return invalid({ path: "acts_for", message: "is only for agent keys" });
    if (!(await tx.membership.findFirst({ where: { accountId, personId } })))
      return invalid({ path: "acts_for", message: "must be the id of a person of this account" });
  }

  // Otherwise an agent could slip past separate duties by choosing which of its keys to send.
  const sibling = await tx.key.findFirst({
    where: { accountId, name, kind, revokedAt: null },
    include: WITH_ACTS_FOR,
  });
  if (!sibling || sibling.actsForId === personId) return null;
  return refuse(
    "conflict",
    `A live key named "${name}" acts for ${sibling.actsFor?.name ?? "nobody"}, and keys of one name are one identity. Choose the same, use another name, or revoke that key first.`,
  );
}

export function createKey(runtime: Runtime, member: Member, input: CreateKey): Promise<Result<NewKey>> {
  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const refused = await refuseActsFor(tx, member.account, input);
    if (refused) return refused;

    const { name, kind } = input;
    const secret = `obl_${newSecret()}`;
    const key = await tx.key.create({
      data: {
        id: newId("key"),
        accountId: member.account,
        name,
        kind,
        secretHash: hashSecret(secret),
        hint: secret.slice(-HINT_CHARS),
        actsForId: input.acts_for,
        createdAt: now,
      },
      include: WITH_ACTS_FOR,
    });
    await record({ type: "key.created", key: key.id, name, kind });
    return ok({ ...toKey(key), key: secret });
  });
}
