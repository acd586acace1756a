import type { Authority, RootCause, Ruling, Settler, Span, Wait } from "@/lib/contracts/overview";

export const SPANS: Record<Span, string> = {
  "under-1m": "Under 1 min",
  "under-10m": "1 to 10 min",
  "under-1h": "10 to 60 min",
  "under-1d": "1 to 24 h",
  "under-7d": "1 to 7 days",
  longer: "7 days or more",
};

export const NO_DECISION: Record<Exclude<Wait, Span>, string> = {
  waiting: "Still waiting",
  expired: "Expired undecided",
  cancelled: "Cancelled undecided",
  "not-needed": "Left to a rule or grant",
};

export const AUTHORITIES: Record<Authority, string> = {
  person: "Approved by a person",
  grant: "Covered by a grant",
  rule: "Allowed by a rule",
  none: "Not authorized",
};

export const SETTLERS: Record<Settler, string> = {
  observation: "Seen by an observer",
  resolution: "Resolved by an operator",
  report: "Only the agent’s word",
};

export const RULINGS: Record<Ruling, string> = {
  approved: "Approved unchanged",
  edited: "Edited first",
  rejected: "Rejected",
  grant: "By a grant",
  undecided: "Undecided",
};

export const ROOT_CAUSES: Record<RootCause, string> = {
  "source-changed": "A source changed",
  "source-unknown": "A source became unknown",
  "config-changed": "The config changed",
  "verdict-changed": "A verdict changed",
  expired: "Time ran out",
  revoked: "Revoked",
  rejected: "Rejected",
  "approver-removed": "An approver was removed",
  revised: "Revised",
  "allowance-used": "An allowance was used up",
  twin: "A twin started",
};

/** A table's keys, in its order and with their type. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table).filter((key): key is Key => Object.hasOwn(table, key));
}
