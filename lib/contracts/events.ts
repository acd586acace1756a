import { z } from "zod";
import { ReportedResult, Settled } from "./action-commands";
import { ActionStatus, Saw } from "./bundle";
import { Effect } from "./config";
import { CaseErased, eventOf, Invalidated, type EventOf } from "./event-envelope";
import { Digest, Party, Time } from "./fields";
import { IncidentKind } from "./incident";
import { InvalidationCause, ObligationStatus } from "./obligation";
import { CoverageStatus } from "./source";

/** Where the action stood after an event that moved it. */
const Standing = z.object({
  status: ActionStatus,
  obligations: z.record(z.string(), ObligationStatus),
});

const Ruled = Standing.extend({ config_version: z.int(), effect: Effect, rules: z.array(z.string()) });
const reason = z.string().nullable();
const passkey = z.string().optional().describe("The id of the passkey that confirmed it, if one did");

const EVENT_DATA = {
  "action.proposed": Ruled.extend({ revision: z.int(), binding: Digest }),
  "action.revised": Ruled.extend({ revision: z.int(), binding: Digest, reason }),
  "action.reassessed": Ruled,
  "action.repeated": Standing.extend({ repeat_of: z.string() }),
  "action.approved": Standing.extend({
    decision: z.string(),
    binding: Digest,
    expires_at: Time,
    reason,
    passkey,
  }),
  "action.rejected": Standing.extend({ decision: z.string(), binding: Digest, reason }),
  "action.revoked": Standing.extend({ reason }),
  "action.cancelled": Standing.extend({ reason }),
  "action.expired": Standing,
  "action.started": Standing.extend({
    binding: Digest,
    draws: z.array(z.object({ allowance: z.string(), amount: z.string().describe("An exact decimal") })),
    grants: z.array(z.object({ grant: z.string(), approver: Party })),
  }),
  "action.unresolved": Standing,
  "outcome.reported": Standing.extend({
    result: ReportedResult,
    detail: z.string().nullable(),
    provider_ref: z.string().nullable(),
  }),
  "effect.observed": Standing.extend({
    observation: z.string(),
    saw: Saw,
    provider_ref: z.string().nullable(),
  }),
  "action.resolved": Standing.extend({ result: Settled, system: reason, evidence: reason }),
  "source.changed": Standing.extend({
    ref: z.string(),
    from: z.string().nullable(),
    to: z.string().nullable(),
    coverage: CoverageStatus,
  }),
  "evidence.aged": Standing.extend({ obligation: z.string() }),
  "verdict.given": Standing.extend({ check: z.string(), verdict: ObligationStatus, reason }),
  "obligation.waived": Standing.extend({
    obligation: z.string(),
    reason,
    binding: Digest.optional(),
    passkey,
  }),
  "grant.applied": Standing.extend({ grant: z.string(), approver: Party }),
  "grant.ended": Standing.extend({ grant: z.string(), approver: Party, cause: InvalidationCause }),
  "allowance.changed": Standing.extend({ allowances: z.array(z.string()) }),
  "twin.changed": Standing.extend({ twin: z.string().nullable() }),
  "incidents.changed": Standing.extend({ open: z.array(z.string()) }),
  "approval.expired": Standing.extend({ decision: z.string(), approver: Party }),
  "approver.removed": Standing.extend({ decision: z.string(), approver: Party }),
  "approval.voided": z.object({ decision: z.string(), approver: Party, cause: InvalidationCause }),
  "waiver.lapsed": z.object({ obligation: z.string() }),
  "incident.raised": z.object({ incident: z.string(), kind: IncidentKind, detail: z.string().nullable() }),
  "obligation.invalidated": Invalidated,
  "case.erased": CaseErased,
  "secrets.revealed": z.object({ revision: z.int(), paths: z.array(z.string()) }),
  "decision.refused": z.object({ decision: z.enum(["approve", "reject"]), code: z.string() }),
  "start.refused": z.object({ code: z.string() }),
};

export type ActionEventType = keyof typeof EVENT_DATA;
export type ActionEventData<Type extends ActionEventType> = z.infer<(typeof EVENT_DATA)[Type]>;

export type ActionEvent = EventOf<typeof EVENT_DATA>;
export const ActionEvent = eventOf("ActionEvent", EVENT_DATA);
