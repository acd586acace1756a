// Both functions need the lock of the person's passkeys.
import type { Party } from "@/lib/contracts/fields";
import { lockAccounts } from "../people/lock-accounts";
import { databaseNow, type Transaction } from "../store/database";
import { toRecord, type PasskeyRow } from "./stored-passkeys";

async function accountsOf(tx: Transaction, personId: string): Promise<string[]> {
  const memberships = await tx.membership.findMany({ where: { personId }, select: { accountId: true } });
  return memberships.map(({ accountId }) => accountId);
}

/** Tells each of the person's accounts that has not heard of the passkey yet. */
export async function recordRegistration(tx: Transaction, passkey: PasskeyRow, by: Party): Promise<void> {
  const accounts = await accountsOf(tx, passkey.personId);
  const unaware = accounts.filter((account) => !passkey.recordedIn.includes(account));
  for (const { record } of (await lockAccounts(tx, unaware, by)).values())
    await record({ type: "passkey.registered", ...toRecord(passkey) });
  await tx.passkey.update({ where: { id: passkey.id }, data: { recordedIn: { push: unaware } } });
}

/** An account that the person has left hears of it too, or its history would show the passkey as still theirs. */
export async function removeAndRecord(tx: Transaction, passkeys: PasskeyRow[], by: Party): Promise<void> {
  const [first] = passkeys;
  if (!first) return;
  const present = await accountsOf(tx, first.personId);
  const informed = passkeys.flatMap(({ recordedIn }) => recordedIn);
  for (const [account, { record }] of await lockAccounts(tx, [...present, ...informed], by)) {
    for (const passkey of passkeys) {
      if (present.includes(account) || passkey.recordedIn.includes(account))
        await record({ type: "passkey.removed", ...toRecord(passkey) });
    }
  }
  const where = { id: { in: passkeys.map(({ id }) => id) } };
  await tx.passkey.updateMany({ where, data: { removedAt: await databaseNow(tx) } });
}
