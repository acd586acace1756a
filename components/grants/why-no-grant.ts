import type { Bundle } from "@/lib/contracts/bundle";

/** Why no grant by a reviewer in these groups could ever cover the action; null if one could. */
export function whyNoGrant(
  {
    risk,
    approval,
  }: {
    risk: Bundle["risk"];
    approval: Pick<Bundle["approval"], "requirements" | "revocation" | "repeat_of">;
  },
  groups: readonly string[],
): string | null {
  if (risk === "high") return "its operation is high risk";
  if (approval.revocation) return "it was revoked, so a person must approve it";
  if (approval.repeat_of !== null) return "it repeats an action that was rejected or revoked";
  for (const { rule, required, group } of approval.requirements) {
    if (required > 1) return `the rule “${rule ?? ""}” needs several approvals`;
    if (group !== null && !groups.includes(group)) return `you are not in the group ${group}`;
  }
  return null;
}
