import type { Transaction } from "../store/database";

/** The ids of an account's admins who can sign in. */
export async function ableAdmins(db: Transaction, accountId: string): Promise<string[]> {
  const admins = await db.membership.findMany({
    where: { accountId, roles: { has: "admin" }, person: { passwordHash: { not: null } } },
  });
  return admins.map(({ personId }) => personId);
}
