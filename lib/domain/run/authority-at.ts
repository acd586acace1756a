import type { ActionEvent } from "@/lib/contracts/events";
import type { CallStep, RunRecord } from "./run-record";

type Authority = { text: string; expires_at?: string } & (
  | { authority: "rule"; rules: string[] }
  | { authority: "person"; approvers: string[] }
  | { authority: "grant"; grant: string }
);

/** What the config and people have said of a call so far. */
export interface Rulings {
  rules: string[];
  approvals: Extract<ActionEvent, { type: "action.approved" }>[];
}

/** By whom or what a call is authorized, and until when, at a step at which it is. */
export function authorityAt(
  { approval }: CallStep,
  { rules, approvals }: Rulings,
  grantExpiries: RunRecord["grantExpiries"],
): Authority {
  if (!approval) return { authority: "rule", rules, text: "Allowed by the config." };
  const { evidenceVersion, reason: text } = approval;
  const last = approvals.find(({ data }) => data.decision === evidenceVersion);
  if (!last) {
    const grant = evidenceVersion ?? "";
    const expires_at = grantExpiries.get(grant);
    return { authority: "grant", grant, text, ...(expires_at !== undefined && { expires_at }) };
  }
  // Voiding an approval makes a new binding, and the first to expire voids them all.
  const live = approvals.filter(({ data }) => data.binding === last.data.binding);
  const expires_at = live.map(({ data }) => data.expires_at).reduce((a, b) => (a < b ? a : b));
  return { authority: "person", approvers: [...new Set(live.map(({ by }) => by.name))], text, expires_at };
}
