import type { Transaction } from "../store/database";

/** The ids of an account's admins who can sign in. The owner always has a way back. */
export async function ableAdmins(db: Transaction, accountId: string): Promise<string[]> {
  const admins = await db.membership.findMany({
    where: {
      accountId,
      roles: { has: "admin" },
      person: { OR: [{ owner: true }, { passwordHash: { not: null } }, { subject: { not: null } }] },
    },
  });
  return admins.map(({ personId }) => personId);
}
