import type { Role } from "@/lib/contracts/access";
import type { AccountWriter } from "../store/change-account";

/** A person's grants lose for good what the person loses: a group, or with the reviewer role, everything. */
export async function narrowGrants(
  { tx, now }: AccountWriter,
  giver: { accountId: string; personId: string },
  holds: { roles: Role[]; groups: string[] },
): Promise<void> {
  const where = { ...giver, ended: null, endsAt: { gt: now } };
  if (!holds.roles.includes("reviewer")) {
    await tx.grant.updateMany({ where, data: { ended: "approver-removed", endsAt: now } });
    return;
  }
  for (const { id, groups } of await tx.grant.findMany({ where })) {
    const kept = groups.filter((group) => holds.groups.includes(group));
    if (kept.length < groups.length) await tx.grant.update({ where: { id }, data: { groups: kept } });
  }
}
