import { Email, type PasswordLink } from "@/lib/contracts/person";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { refusePasswordFor, refusePasswords } from "../sign-in/refuse-passwords";
import { clearAddressFailures, clearEmailFailures } from "../sign-in/sign-in-limit";
import { transact } from "../store/change-account";
import { lockAccounts } from "./lock-accounts";
import { findOwner } from "./owner";
import { insertLink } from "./password-links";

const COMMAND_LINE = { kind: "system", id: null, name: "obligo reset-password" } as const;

/** The way back in for whoever can reach the database. It has no route. Without an email, it is the owner's. */
export async function recoverPerson(
  runtime: Runtime,
  written: string | undefined,
): Promise<Result<PasswordLink & { email: string }>> {
  if (refusePasswords(runtime))
    return refuse(
      "forbidden",
      "Passwords are switched off. Set OBLIGO_PASSWORD_SIGN_IN=on, both for the server and for this command.",
    );
  const owner = await findOwner(runtime);
  if (!owner)
    return refuse(
      "not-found",
      "This database has no owner yet. Start Obligo, and open the link that it prints.",
    );
  const person = await runtime.prisma.person.findUnique({
    where: { email: Email.safeParse(written ?? owner.email).data ?? "" },
    include: { memberships: true },
  });
  if (!person) return refuse("not-found", `Nobody has that email. The owner's is ${owner.email}`);
  if (refusePasswordFor(person))
    return refuse(
      "forbidden",
      "They use single sign-on. To give them a password, first run `obligo unlink`.",
    );

  return transact(runtime, async (tx) => {
    const accounts = person.memberships.map(({ accountId }) => accountId);
    for (const { record } of (await lockAccounts(tx, accounts, COMMAND_LINE)).values())
      await record({ type: "password-link.made", person: person.id });
    await tx.passwordLink.deleteMany({ where: { personId: person.id } });
    await clearEmailFailures(tx, person.email);
    // The address from which they will sign in is not known here.
    await clearAddressFailures(tx);
    const link = await insertLink(tx, runtime.publicUrl, { person, madeBy: null });
    return ok({ ...link, email: person.email });
  });
}
