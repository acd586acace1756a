import type { DecideAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { QueueItem } from "@/lib/contracts/queue";
import { describeStanding, mayApprove } from "../decide/standing";
import { findHidden } from "../payload/find-hidden";

export type Verdict = DecideAction["decision"];

interface Evidence {
  bundle: Bundle;
  related: QueueItem[];
}

/** Why an action must be decided on its own, or null if it may go with the others. */
export function whyLeftOut(
  verdict: Verdict,
  selected: QueueItem,
  { bundle, related }: Evidence,
): string | null {
  if (bundle.status !== "needs-review") return describeStanding(bundle);
  if (bundle.binding !== selected.binding) return "It changed after you selected it.";
  if (verdict === "reject") return bundle.viewer?.reject.why_not ?? null;
  if (!mayApprove(bundle)) return describeStanding(bundle);
  if (bundle.risk === "high") return "High risk: approve it on its own.";
  if (bundle.approval.passkey) return "It needs your passkey: approve it on its own.";
  if (bundle.proposed_action.masked?.length) return "It holds secret values: approve it on its own.";
  if (findHidden(bundle.proposed_action).count > 0)
    return "It holds hidden characters: approve it on its own.";
  if (related.some(({ status }) => status === "unresolved"))
    return "Another action on its target is unresolved: approve it on its own.";
  return null;
}
