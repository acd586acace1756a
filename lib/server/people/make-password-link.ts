import type { PasswordLink } from "@/lib/contracts/person";
import { ok, type Result } from "@/lib/contracts/result";
import { guardedChange, type Changer } from "../change-requests/guarded-change";
import { refuseLinkElsewhere } from "../change-requests/refuse-link-elsewhere";
import type { Runtime } from "../runtime/runtime";
import { refusePasswordFor, refusePasswords } from "../sign-in/refuse-passwords";
import { findPerson } from "./find-person";
import { insertLink, refuseLinkMaker } from "./password-links";

/** The new link replaces the person's earlier ones. Their password works until it is used. */
export function makePasswordLink(
  runtime: Runtime,
  member: Changer,
  id: string,
): Promise<Result<PasswordLink>> {
  return guardedChange(runtime, member, async ({ tx, record }, guard) => {
    const found = await findPerson(tx, member.account, id);
    if (!found.ok) return found;
    const { person } = found.value;
    const refused =
      refusePasswords(runtime) ??
      refusePasswordFor(person) ??
      (await refuseLinkMaker(tx, member.party.id, person)) ??
      (await refuseLinkElsewhere(tx, member.account, id)) ??
      (await guard({ kind: "password-link", person: { id, email: person.email, name: person.name } }));
    if (refused) return refused;

    await tx.passwordLink.deleteMany({ where: { personId: id } });
    await record({ type: "password-link.made", person: id });
    return ok(await insertLink(tx, runtime.publicUrl, { person, madeBy: member.party.id }));
  });
}
