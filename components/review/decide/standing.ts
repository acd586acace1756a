import type { Bundle } from "@/lib/contracts/bundle";
import { counted, listed, sentence, shorten } from "@/lib/domain/text/phrases";

const REASON_CHARS = 160;

/** Decisions, revocations and revisions work only until the action starts or closes. */
export function isUnstarted({ status }: Bundle): boolean {
  return status === "needs-review" || status === "authorized";
}

export function mayApprove({ status, viewer }: Bundle): boolean {
  return status === "needs-review" && viewer?.approve.allowed === true;
}

function clearedBy({ approval }: Bundle): string {
  const names = approval.decisions
    .filter((each) => each.decision === "approve" && !each.void)
    .map(({ by }) => by.name);
  return names.length === 0 ? "Allowed by the config." : `Approved by ${listed([...new Set(names)])}.`;
}

function withReason(what: string, { closed }: Bundle): string {
  return sentence(closed?.reason ? `${what}: ${shorten(closed.reason, REASON_CHARS)}` : what);
}

/** Where the action stands and who brought it there, for a person who cannot approve it now. */
export function describeStanding(bundle: Bundle): string {
  switch (bundle.status) {
    case "needs-review":
      return bundle.viewer?.approve.why_not ?? "It is waiting for review.";
    case "authorized":
      return `${clearedBy(bundle)} ${bundle.actor} has not started it yet.`;
    case "executing":
      return `${clearedBy(bundle)} ${bundle.actor} has started it.`;
    case "unresolved":
      return `${clearedBy(bundle)} It was started, and nobody knows whether it took effect.`;
    case "completed":
      return `${clearedBy(bundle)} ${bundle.actor} reports that it is done.`;
    case "failed":
      return `${clearedBy(bundle)} ${bundle.actor} reports that it failed.`;
    case "denied":
      return withReason("Denied", bundle);
    case "rejected":
      return withReason(`Rejected by ${bundle.closed?.by.name ?? "a reviewer"}`, bundle);
    case "cancelled":
      return withReason(`Cancelled by ${bundle.actor}`, bundle);
    case "expired":
      return "Expired before it was started. To go ahead, the agent must propose it again.";
  }
}

/** What came of this person's approval. */
export function describeApproval({ approval, summary }: Bundle, personId: string): string {
  const wanted = approval.required - approval.given;
  if (wanted > 0) return `Approved; it needs ${counted(wanted, "more approval")}: ${summary}`;
  const live = approval.decisions.filter((each) => !each.void);
  const earlier = live.filter(({ by }) => by.id !== personId).map(({ by }) => by.name);
  return earlier.length >= approval.required && earlier.length > 0
    ? `${listed(earlier)} approved it first: ${summary}`
    : `Approved: ${summary}`;
}
