import type { Party } from "@/lib/contracts/fields";
import { isJsonObject } from "@/lib/contracts/json";
import { grantsOf, lastBefore, type CaseEvent, type History } from "./history";

/** What the history says that a start rested on. */
export interface Authority {
  start: CaseEvent;
  /** The event that made the revision which was started. */
  revision: CaseEvent;
  /** The last event that says what the rules made of it. */
  ruling: CaseEvent;
  /** Those that had not been voided. */
  approvals: CaseEvent[];
  grants: { grant: string; approver: Party }[];
}

export function makesRevision({ type }: CaseEvent): boolean {
  return type === "action.proposed" || type === "action.revised";
}

export function authorityOf({ events }: History): Authority | undefined {
  const start = events.find(({ type }) => type === "action.started");
  const before = events.filter(({ seq }) => seq < (start?.seq ?? 0));
  const revision = before.findLast(makesRevision);
  const ruling = before.findLast(({ data }) => "effect" in data);
  if (!start || !revision || !ruling) return undefined;

  const voided = before.filter(({ type }) => type === "approval.voided").map(({ data }) => data.decision);
  const approvals = before.filter(
    ({ type, data }) => type === "action.approved" && !voided.includes(data.decision),
  );
  return { start, revision, ruling, approvals, grants: grantsOf(start) };
}

function approvalFault(
  { accountEvents }: History,
  { start, revision }: Authority,
  approval: CaseEvent,
): string | string[] {
  const { seq, data, by } = approval;
  const roles = lastBefore(accountEvents, approval, "membership.set", { person: by.id })?.data.roles;
  if (by.kind !== "person" || (Array.isArray(roles) && !roles.includes("reviewer")))
    return `The approval of event ${seq} is not a reviewer's.`;
  if (seq < revision.seq || data.binding !== start.data.binding)
    return `What was started is not what event ${seq} approved.`;
  const lasted = typeof data.expires_at === "string" && Date.parse(data.expires_at) > Date.parse(start.at);
  return lasted ? [] : `The approval of event ${seq} had expired by the start.`;
}

/** A binding's salt never leaves the server, so bindings are compared with each other, not worked out. */
export function authorityFaults(history: History): string[] {
  const starts = history.events.filter(({ type }) => type === "action.started");
  if (starts.length > 1) return ["The action was started more than once."];
  const authority = authorityOf(history);
  if (!authority) return starts.length > 0 ? ["The action was started without having been proposed."] : [];

  const { start, approvals, grants } = authority;
  const faults = approvals.flatMap((approval) => approvalFault(history, authority, approval));
  const standing = history.events.findLast(({ seq, data }) => seq < start.seq && "status" in data);
  const { status, obligations } = standing?.data ?? {};
  if (status !== "authorized") faults.push("The action was not authorized when it was started.");
  else if (isJsonObject(obligations) && "approval" in obligations && approvals.length + grants.length === 0)
    faults.push("The action needed an approval, and was started with none.");
  return faults;
}
