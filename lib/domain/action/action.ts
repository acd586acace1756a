import type { CitedRef, ReportedResult, ResolveAction } from "@/lib/contracts/action-commands";
import type { ActionStatus, Saw } from "@/lib/contracts/bundle";
import type { Party } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import type { ObligationStatus } from "@/lib/contracts/obligation";
import type { Assessment } from "../config/assess";
import type { Outcome } from "../config/expression";
import type { HeldGrant } from "../grant/grant";
import type { Instant, Invalidation, Obligation, Waiver } from "../obligation/obligation";
import type { Citation } from "../source/citation";
import type { Secrecy } from "./secrets/secrecy";
import type { Twin, Usage } from "./world";

/** The large part of an action, stored once for each revision. */
export interface Content {
  statedTarget: string;
  payload: JsonObject;
  inputRefs: CitedRef[];
  narrative: string | null;
}

export interface Revision {
  number: number;
  by: Party;
  at: Instant;
  payloadDigest: string;
  refsDigest: string;
}

interface DecisionBase {
  id: string;
  by: Party & { id: string };
  at: Instant;
  binding: string;
  reason: string | null;
}

export interface Approval extends DecisionBase {
  decision: "approve";
  expiresAt: Instant;
  /** The groups that it was given for. Joining a group later does not widen it; leaving one voids it. */
  groups: string[];
  voided: Invalidation | null;
  /** The id of the passkey that confirmed it. */
  passkey?: string;
}

export interface Rejection extends DecisionBase {
  decision: "reject";
}

export interface Closing {
  status: Extract<ActionStatus, "denied" | "rejected" | "expired" | "cancelled">;
  by: Party;
  at: Instant;
  reason: string | null;
}

export interface Report {
  result: ReportedResult;
  detail: string | null;
  providerRef: string | null;
  at: Instant;
}

export interface Sighting {
  observation: string;
  saw: Saw;
  providerRef: string | null;
  by: Party;
  at: Instant;
}

export interface Resolution extends ResolveAction {
  by: Party;
  at: Instant;
  /** A later report or mismatched effect has reopened the question. */
  overruled: boolean;
}

export interface Execution {
  /** Only a digest, because whoever holds the attempt can have the permit again. */
  attemptDigest: string;
  startedAt: Instant;
  settleBy: Instant;
  report: Report | null;
  reportCount: number;
  sightings: Sighting[];
  resolution: Resolution | null;
}

export interface CheckVerdict {
  check: string;
  /** Rises whenever the verifier says something new. */
  number: number;
  status: ObligationStatus;
  reason: string;
  evidenceVersion: string | undefined;
  observedAt: Instant;
  validUntil: Instant | null;
  by: Party;
}

/** What the config's expressions make of the cited facts. */
export interface Findings {
  checks: { id: string; outcome: Outcome<boolean> }[];
  limits: { id: string; outcome: Outcome<number> }[];
}

/** What commands and news change. Everything else about an action follows from these. */
export interface Facts {
  content: Content;
  revision: Revision;
  assessment: Assessment & { configVersion: number; at: Instant };
  citations: Citation[];
  findings: Findings;
  verdicts: CheckVerdict[];
  waivers: Waiver[];
  grants: HeldGrant[];
  usage: (Usage & { id: string })[];
  twin: Twin | null;
  /** An open incident about an unauthorized effect of this operation on this target. */
  strayEffect: string | null;
  /** Open incidents about effects that name this action before its start. */
  incidents: string[];
  /** Ids of the people who have revised it. */
  revisers: string[];
  decisions: (Approval | Rejection)[];
  /** Of the passkey challenges that have been answered for it, and may not have expired. */
  spentNonces?: string[];
  /** Part of the binding. It only rises, so a binding whose approvals were voided never comes back. */
  epoch: number;
  revocation: { by: Party; at: Instant; reason: string } | null;
  repeatOf: string | null;
  closing: Closing | null;
  execution: Execution | null;
}

export interface Action extends Facts {
  id: string;
  account: string;
  actor: string;
  /** The person for whom the proposing key acts. */
  actsFor: string | null;
  requestId: string;
  requestDigest: string;
  runId: string | null;
  operation: string;
  /** Random, and part of the binding, so that a binding left in the history says nothing of erased content. */
  salt: string;
  /** Absent unless its operation has, or once had, secret paths. */
  secrecy?: Secrecy;
  createdAt: Instant;

  /** The time for which its verdicts were worked out. */
  asOf: Instant;
  /** The time of its last event. */
  updatedAt: Instant;
  binding: string;
  status: ActionStatus;
  statusAt: Instant;
  obligations: Obligation[];
  eventCount: number;
  /** So that a command whose reply was lost can be sent again. */
  lastCommand: { digest: string; binding: string } | null;
  /** Refusals already in the history since the action last changed. */
  recordedRefusals: string[];
}

/** Neither started nor closed: it can still be decided, revised and assessed afresh. */
export function isOpen(action: Facts): boolean {
  return action.closing === null && action.execution === null;
}

export function expiresAt(action: Action): Instant {
  return action.createdAt + action.assessment.expiresInMs;
}

export function liveApprovals(action: Facts): Approval[] {
  return action.decisions.filter(
    (each): each is Approval => each.decision === "approve" && each.voided === null,
  );
}
