import { clearEmailFailures } from "../sign-in/sign-in-limit";
import type { Transaction } from "../store/database";
import type { Person } from "../store/prisma/client";

/**
 * Stores a new password, and ends all that rested on the old one. The caller holds the lock of the person's
 * email, so a sign-in with the old password either comes first and is ended, or comes later and fails.
 */
export async function replacePassword(
  tx: Transaction,
  { id, email }: Person,
  { passwordHash, keepSignIn }: { passwordHash: string; keepSignIn?: string },
): Promise<void> {
  await tx.person.update({ where: { id }, data: { passwordHash } });
  await tx.signIn.deleteMany({ where: { personId: id, id: { not: keepSignIn } } });
  await tx.passwordLink.deleteMany({ where: { personId: id } });
  await clearEmailFailures(tx, email);
}
