import type { PasswordLink } from "@/lib/contracts/person";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { findPerson } from "./find-person";
import { insertLink, refuseLinkMaker } from "./password-links";

/** The new link replaces the person's earlier ones. Their password works until it is used. */
export function makePasswordLink(
  runtime: Runtime,
  member: Member,
  id: string,
): Promise<Result<PasswordLink>> {
  return changeAccount(runtime, member, async ({ tx, record }) => {
    const found = await findPerson(tx, member.account, id);
    if (!found.ok) return found;
    const { person } = found.value;
    const refused = await refuseLinkMaker(tx, member.party.id, person);
    if (refused) return refused;

    await tx.passwordLink.deleteMany({ where: { personId: id } });
    await record({ type: "password-link.made", person: id });
    return ok(await insertLink(tx, runtime.publicUrl, { person, madeBy: member.party.id }));
  });
}
