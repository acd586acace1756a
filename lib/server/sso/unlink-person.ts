import { Email } from "@/lib/contracts/person";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { lockAccounts } from "../people/lock-accounts";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { followMappings } from "./follow-mappings";
import { lockIdentity } from "./link-person";
import { makeMove } from "./moves";
import { findAccountsOf } from "./stored-mapping";

const COMMAND_LINE = { kind: "system", id: null, name: "obligo unlink" } as const;

/**
 * Lets the next sign-on with a person's email be linked to them. They lose what mappings gave them, since the
 * provider no longer speaks for them. It has no route: only whoever can reach the database moves a link.
 */
export function unlinkPerson(
  runtime: Runtime,
  written: { email: string; newEmail?: string },
): Promise<Result<{ email: string }>> {
  return transact(runtime, async (tx) => {
    const person = await tx.person.findUnique({
      where: { email: Email.safeParse(written.email).data ?? "" },
    });
    if (!person) {
      const owner = await tx.person.findFirst({ where: { owner: true } });
      return refuse("not-found", `Nobody has that email.${owner ? ` The owner's is ${owner.email}` : ""}`);
    }
    const { id, owner, issuer, subject } = person;
    const email = Email.safeParse(written.newEmail ?? person.email).data;
    if (email === undefined) return refuse("invalid-request", "The new email must be an email address.");
    if (await tx.person.findFirst({ where: { email, id: { not: id } } }))
      return refuse("conflict", `Someone else has the email ${email}`);
    const linked = issuer !== null && subject !== null;
    if (!linked && email === person.email) return refuse("conflict", `${email} is not linked to a provider.`);

    if (linked) await lockIdentity(tx, { issuer, subject });
    const writers = await lockAccounts(tx, await findAccountsOf(tx, id, []), COMMAND_LINE);
    const { moves } = await followMappings(runtime, writers, { id, owner, groups: [] });
    for (const move of moves) {
      await move.writer.record({ type: "sign-on.unlinked", person: id });
      if (linked) await makeMove(move);
    }
    await tx.person.update({
      where: { id },
      data: { email, issuer: null, subject: null, providerGroups: [] },
    });
    await tx.signIn.deleteMany({ where: { personId: id } });
    return ok({ email });
  });
}

/** For a change of provider. Gives how many people were unlinked. */
export async function unlinkEveryone(runtime: Runtime): Promise<Result<number>> {
  const linked = await runtime.prisma.person.findMany({
    where: { subject: { not: null } },
    select: { email: true },
  });
  for (const person of linked) {
    const unlinked = await unlinkPerson(runtime, person);
    if (!unlinked.ok) return unlinked;
  }
  return ok(linked.length);
}
