import { ROLES, type Role } from "@/lib/contracts/access";
import type { Holdings } from "@/lib/domain/account/holdings";
import { narrowGrants } from "../grants/narrow-grants";
import type { AccountWriter } from "../store/change-account";

/** Roles and groups without repeats and in one order, so that equal holdings compare equal. */
export function toHoldings({
  roles,
  groups,
}: {
  roles: readonly string[];
  groups: readonly string[];
}): Holdings {
  return {
    roles: ROLES.filter((role) => roles.includes(role)),
    groups: roles.length === 0 ? [] : [...new Set(groups)].sort(),
  };
}

/** Stores and records all that a person now holds in an account. With no roles, they leave it. */
export async function setMembership(
  writer: AccountWriter,
  membership: { account: string; person: string; roles: readonly Role[]; groups: readonly string[] },
): Promise<Holdings> {
  const { tx, record } = writer;
  const holdings = toHoldings(membership);
  const ids = { accountId: membership.account, personId: membership.person };
  const where = { accountId_personId: ids };
  if (holdings.roles.length === 0) await tx.membership.delete({ where });
  else await tx.membership.upsert({ where, create: { ...ids, ...holdings }, update: holdings });
  await narrowGrants(writer, ids, holdings);
  await record({ type: "membership.set", person: membership.person, ...holdings });
  return holdings;
}
