import type { ApprovalRequirement, Bundle } from "@/lib/contracts/bundle";
import type { Obligation } from "@/lib/contracts/obligation";
import { counted, listed, sentence, shorten } from "@/lib/domain/text/phrases";

const REASON_CHARS = 160;

/** Decisions, revocations and revisions work only until the action starts or closes. */
export function isUnstarted({ status }: Bundle): boolean {
  return status === "needs-review" || status === "authorized";
}

export function mayApprove({ status, viewer }: Bundle): boolean {
  return status === "needs-review" && viewer?.approve.allowed === true;
}

export type CoveringGrant = NonNullable<ApprovalRequirement["grant"]>;

/** One grant may meet several requirements. */
export function grantsOf({ approval }: Bundle): CoveringGrant[] {
  const grants = approval.requirements.flatMap(({ grant }) => grant ?? []);
  return [...new Map(grants.map((grant) => [grant.id, grant])).values()];
}

/** An authorized action's time is up when the first of its approvals lapses, if that comes before it expires. */
export function deadlineOf(bundle: Bundle): string {
  if (bundle.status !== "authorized") return bundle.expires_at;
  const approvals = [...bundle.approval.decisions.filter((each) => !each.void), ...grantsOf(bundle)];
  const lapses = approvals.flatMap(({ expires_at }) => expires_at ?? []);
  return lapses.reduce((first, each) => (each < first ? each : first), bundle.expires_at);
}

/** Whose word settled it, and how. */
function settledAs(result: "completed" | "failed", { actor, execution }: Bundle): string {
  const done = result === "completed";
  switch (execution.settled_by) {
    case "observation": {
      const seen = execution.sightings.find(({ saw }) => saw === (done ? "committed" : "absent"));
      return `${seen?.by.name ?? "An observer"} ${done ? "saw it take effect" : "found that it had no effect"}.`;
    }
    case "resolution":
      return `${execution.resolution?.by.name ?? "An operator"} resolved it as ${result}.`;
    case "report":
    case null:
      return `${actor} reports that it ${done ? "is done" : "failed"}.`;
  }
}

function clearedBy(bundle: Bundle): string {
  const names = bundle.approval.decisions
    .filter((each) => each.decision === "approve" && !each.void)
    .map(({ by }) => by.name)
    .concat(grantsOf(bundle).map(({ by }) => `a grant of ${by.name}`));
  const waivers = bundle.obligations.flatMap(({ waived }) => waived?.by.name ?? []);
  const cleared = names.length === 0 ? "Allowed by the config" : `Approved by ${listed([...new Set(names)])}`;
  return waivers.length === 0
    ? `${cleared}.`
    : `${cleared}, with a waiver by ${listed([...new Set(waivers)])}.`;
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
      return `${clearedBy(bundle)} ${bundle.actor} has started it${bundle.execution.report ? " and reported, and it waits for an observer" : ""}.`;
    case "unresolved":
      return `${clearedBy(bundle)} It was started, and nobody knows whether it took effect.`;
    case "completed":
    case "failed":
      return `${clearedBy(bundle)} ${settledAs(bundle.status, bundle)}`;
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

/** What would hold the action even with its approvals, such as a twin or a spent allowance. */
export function otherObstacles({ obligations }: Bundle): Obligation[] {
  const needed = obligations.find(({ id }) => id === "start")?.blocked_by ?? [];
  return obligations.filter(({ id }) => id !== "approval" && needed.includes(id));
}

/** What came of this person's approval. */
export function describeApproval(bundle: Bundle, personId: string): string {
  const { approval, summary } = bundle;
  const wanted = approval.required - approval.given;
  if (wanted > 0) return `Approved; it needs ${counted(wanted, "more approval")}: ${summary}`;
  if (otherObstacles(bundle).length > 0) return `Approved, but something else still holds it: ${summary}`;
  const live = approval.decisions.filter((each) => !each.void);
  const earlier = live.filter(({ by }) => by.id !== personId).map(({ by }) => by.name);
  return earlier.length >= approval.required && earlier.length > 0
    ? `${listed(earlier)} approved it first: ${summary}`
    : `Approved: ${summary}`;
}
