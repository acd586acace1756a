import { isDeepStrictEqual } from "node:util";
import type { Person, UpdatePerson } from "@/lib/contracts/person";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import type { Transaction } from "../store/database";
import type { Person as PersonRow } from "../store/prisma/client";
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
  const otherAdmin = await tx.membership.findFirst({
    where: {
      accountId: member.account,
      roles: { has: "admin" },
      person: { id: { not: person.id }, passwordHash: { not: null } },
    },
  });
  if (otherAdmin) return null;
  return refuse(
    "conflict",
    "An account must keep an admin who can sign in. Make someone else an admin first.",
  );
}

export function updatePerson(
  runtime: Runtime,
  member: Member,
  id: string,
  input: UpdatePerson,
): Promise<Result<Person>> {
  return changeAccount(runtime, member, async (writer) => {
    const { tx } = writer;
    const found = await findPerson(tx, member.account, id);
    if (!found.ok) return found;
    const { person, holdings: before } = found.value;
    const after = toHoldings({ roles: input.roles ?? before.roles, groups: input.groups ?? before.groups });
    if (isDeepStrictEqual(before, after)) return ok(toPerson(person, before));

    const losesAdmin = before.roles.includes("admin") && !after.roles.includes("admin");
    const refused = losesAdmin ? await refuseLossOfAdmin(tx, member, person) : null;
    if (refused) return refused;

    await setMembership(writer, { account: member.account, person: id, ...after });
    // Removing someone from their last account withdraws their invitation.
    await tx.passwordLink.deleteMany({ where: { person: { id, owner: false, memberships: { none: {} } } } });
    return ok(toPerson(person, after));
  });
}
