import type { AddedPerson, AddPerson } from "@/lib/contracts/person";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { guardedChange, type Changer } from "../change-requests/guarded-change";
import { refuseLinkElsewhere } from "../change-requests/refuse-link-elsewhere";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "../sign-in/passwords";
import { refusePasswords } from "../sign-in/refuse-passwords";
import { newId } from "../store/ids";
import { insertLink, refuseLinkMaker } from "./password-links";
import { setMembership, toHoldings } from "./set-membership";
import { toPerson } from "./to-person";

export async function addPerson(
  runtime: Runtime,
  member: Changer,
  input: AddPerson,
): Promise<Result<AddedPerson>> {
  const { email, name, roles, groups = [], password } = input;
  const { account, party } = member;
  const passwordsOff = refusePasswords(runtime);
  const hashed = password === undefined ? ok(null) : (passwordsOff ?? (await hashPassword(password)));
  if (!hashed.ok) return hashed;

  return guardedChange(runtime, member, async (writer, guard) => {
    const { tx } = writer;
    if (await tx.membership.findFirst({ where: { accountId: account, person: { email } } }))
      return refuse("conflict", `${email} is in this account already. Change their roles instead.`);
    const held = await guard({ kind: "new-person", email, name, holdings: toHoldings({ roles, groups }) });
    if (held && password !== undefined)
      return invalid({
        path: "password",
        message: "cannot be set where a second admin must approve. Leave it out",
      });
    if (held) return held;

    // Another account, behind another fence, may be adding the same email at this moment.
    const created = await tx.person.createMany({
      data: { id: newId("per"), email, name, passwordHash: hashed.value, createdAt: writer.now },
      skipDuplicates: true,
    });
    const person = await tx.person.findUniqueOrThrow({ where: { email } });

    await tx.removal.deleteMany({ where: { accountId: account, personId: person.id } });
    const holdings = await setMembership(writer, { account, person: person.id, roles, groups });
    const invite =
      !passwordsOff &&
      person.subject === null &&
      person.passwordHash === null &&
      !(await refuseLinkMaker(tx, party.id, person)) &&
      !(await refuseLinkElsewhere(tx, account, person.id));
    if (invite) await writer.record({ type: "password-link.made", person: person.id });
    const invitation = invite ? await insertLink(tx, runtime.publicUrl, { person, madeBy: party.id }) : null;
    return ok({ ...toPerson(person, holdings), known: created.count === 0, invitation });
  });
}
