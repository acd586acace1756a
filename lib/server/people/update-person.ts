import { isDeepStrictEqual } from "node:util";
import type { Person, UpdatePerson } from "@/lib/contracts/person";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { addsTo } from "@/lib/domain/account/holdings";
import type { Member } from "../access/caller";
import { guardedChange, type Changer } from "../change-requests/guarded-change";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import type { Person as PersonRow } from "../store/prisma/client";
import { ableAdmins } from "./able-admins";
import { dismiss } from "./end-access";
import { findPerson } from "./find-person";
import { setMembership, toHoldings } from "./set-membership";
import { toPerson } from "./to-person";

async function refuseLossOfAdmin(
  tx: Transaction,
  member: Member,
  person: PersonRow,
): Promise<Refused | null> {
  if (person.owner && !member.owner)
    return refuse("forbidden", "Only the owner can give up the owner's admin role.");
  if ((await ableAdmins(tx, member.account)).some((id) => id !== person.id)) return null;
  return refuse(
    "conflict",
    "An account must keep an admin who can sign in. Make someone else an admin first.",
  );
}

export function updatePerson(
  runtime: Runtime,
  member: Changer,
  id: string,
  input: UpdatePerson,
): Promise<Result<Person>> {
  return guardedChange(runtime, member, async (writer, guard) => {
    const { tx } = writer;
    const found = await findPerson(tx, member.account, id);
    if (!found.ok) return found;
    const { person, holdings: before } = found.value;
    const after = toHoldings({ roles: input.roles ?? before.roles, groups: input.groups ?? before.groups });
    if (isDeepStrictEqual(before, after)) return ok(toPerson(person, before));

    const losesAdmin = before.roles.includes("admin") && !after.roles.includes("admin");
    const refused = losesAdmin ? await refuseLossOfAdmin(tx, member, person) : null;
    if (refused) return refused;

    // Taking authority away never waits for a second admin.
    if (addsTo(before, after) || member.approves !== undefined) {
      const held = await guard({
        kind: "holdings",
        person: { id, email: person.email, name: person.name },
        before,
        after,
      });
      if (held?.refusal.code === "awaiting-approval" && addsTo(after, before))
        return refuse(
          "conflict",
          "Nothing was saved. What you take away goes at once, but what you add waits for a second admin, so save the two apart.",
        );
      if (held) return held;
    }

    await setMembership(writer, { account: member.account, person: id, ...after });
    if (after.roles.length === 0)
      await dismiss(writer, { account: member.account, person: id }, member.party.id);
    // Removing someone from their last account withdraws their invitation.
    await tx.passwordLink.deleteMany({ where: { person: { id, owner: false, memberships: { none: {} } } } });
    return ok(toPerson(person, after));
  });
}
