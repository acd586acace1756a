import type { AddedPerson, AddPerson } from "@/lib/contracts/person";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "../sign-in/passwords";
import { changeAccount } from "../store/change-account";
import { newId } from "../store/ids";
import { insertLink, refuseLinkMaker } from "./password-links";
import { setMembership } from "./set-membership";
import { toPerson } from "./to-person";

export async function addPerson(
  runtime: Runtime,
  member: Member,
  input: AddPerson,
): Promise<Result<AddedPerson>> {
  const { email, name, roles, groups = [], password } = input;
  const { account, party } = member;
  const hashed = password === undefined ? ok(null) : await hashPassword(password);
  if (!hashed.ok) return hashed;

  return changeAccount(runtime, member, async (writer) => {
    const { tx } = writer;
    // Another account, behind another fence, may be adding the same email at this moment.
    const created = await tx.person.createMany({
      data: { id: newId("per"), email, name, passwordHash: hashed.value, createdAt: writer.now },
      skipDuplicates: true,
    });
    const person = await tx.person.findUniqueOrThrow({ where: { email } });
    if (await tx.membership.findFirst({ where: { accountId: account, personId: person.id } }))
      return refuse("conflict", `${email} is in this account already. Change their roles instead.`);

    const holdings = await setMembership(writer, { account, person: person.id, roles, groups });
    const invite = person.passwordHash === null && !(await refuseLinkMaker(tx, party.id, person));
    if (invite) await writer.record({ type: "password-link.made", person: person.id });
    const invitation = invite ? await insertLink(tx, runtime.publicUrl, { person, madeBy: party.id }) : null;
    return ok({ ...toPerson(person, holdings), known: created.count === 0, invitation });
  });
}
