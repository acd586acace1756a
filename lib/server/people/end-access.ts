import type { AccountWriter } from "../store/change-account";

interface Leaver {
  account: string;
  person: string;
}

async function revokeKeysFor({ tx, now, record }: AccountWriter, { account, person }: Leaver): Promise<void> {
  const revoked = await tx.key.updateManyAndReturn({
    where: { accountId: account, actsForId: person, revokedAt: null },
    data: { revokedAt: now },
  });
  for (const { id, name } of revoked) await record({ type: "key.revoked", key: id, name, kind: "agent" });
}

/** Follows the loss of a membership: ends the person's sign-ins, and the account's keys that act for them. */
export async function endAccess(writer: AccountWriter, leaver: Leaver): Promise<void> {
  await revokeKeysFor(writer, leaver);
  await writer.tx.signIn.deleteMany({ where: { personId: leaver.person } });
}

/** Follows a removal by hand, which no mapping undoes. Whoever leaves by choice stays signed in. */
export async function dismiss(writer: AccountWriter, leaver: Leaver, byPerson: string): Promise<void> {
  await (byPerson === leaver.person ? revokeKeysFor(writer, leaver) : endAccess(writer, leaver));
  await writer.tx.removal.createMany({
    data: { accountId: leaver.account, personId: leaver.person, removedAt: writer.now },
    skipDuplicates: true,
  });
}
