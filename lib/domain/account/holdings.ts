import type { Role } from "@/lib/contracts/access";

export interface Holdings {
  roles: Role[];
  groups: string[];
}

/** Whether a change gives somebody a role or a group. */
export function addsTo(before: Holdings, after: Holdings): boolean {
  return (
    after.roles.some((role) => !before.roles.includes(role)) ||
    after.groups.some((group) => !before.groups.includes(group))
  );
}
