import { z } from "zod";
import { AnyObject, Digest, Duration, Name, Reason } from "./fields";
import { LIMITS } from "./limits";

export const Target = z.string().max(LIMITS.targetChars);

export const CitedRef = z.strictObject({
  ref: z.string().min(1).max(LIMITS.targetChars),
  version: Name.optional(),
  excerpt: z.string().max(LIMITS.excerptChars).optional().describe("What the agent read"),
});
export type CitedRef = z.infer<typeof CitedRef>;

const CitedRefs = z.array(CitedRef).max(LIMITS.inputRefs);

export const ProposeAction = z
  .strictObject({
    request_id: Name.describe("The agent's own id for this call, unique to its account and actor for good"),
    proposed_action: z.strictObject({
      operation: Name,
      target: Target.optional(),
      payload: AnyObject.optional(),
    }),
    input_refs: CitedRefs.optional(),
    narrative: z.string().max(LIMITS.narrativeChars).optional().describe("Shown as unverified"),
    run_id: Name.optional(),
  })
  .meta({ id: "ProposeAction" });
export type ProposeAction = z.infer<typeof ProposeAction>;

export const DecideAction = z
  .strictObject({
    decision: z.enum(["approve", "reject"]),
    binding: Digest,
    reason: Reason.optional().describe("Required for a rejection; the agent is told it"),
    expires_in: Duration.optional().describe("Cut down to the operation's `approval_ttl`, the default"),
  })
  .refine((body) => body.decision === "approve" || body.reason !== undefined, {
    path: ["reason"],
    error: "a rejection needs a reason",
  })
  .meta({ id: "DecideAction" });
export type DecideAction = z.infer<typeof DecideAction>;

export const RevokeAction = z.strictObject({ reason: Reason }).meta({ id: "RevokeAction" });
export type RevokeAction = z.infer<typeof RevokeAction>;

export const ReviseAction = z
  .strictObject({
    binding: Digest,
    target: Target.optional(),
    payload: AnyObject.optional().describe("Replaces the whole payload"),
    input_refs: CitedRefs.optional().describe("Replaces all input refs"),
    reason: Reason.optional(),
  })
  .meta({ id: "ReviseAction" });
export type ReviseAction = z.infer<typeof ReviseAction>;

export const CancelAction = z.strictObject({ reason: Reason.optional() }).meta({ id: "CancelAction" });
export type CancelAction = z.infer<typeof CancelAction>;

const Attempt = Name.describe("A fresh random string, kept only in memory");

export const StartAction = z
  .strictObject({
    attempt: Attempt,
    operation: Name,
    target: Target.default(""),
    payload: AnyObject.default({}),
  })
  .meta({ id: "StartAction" });
export type StartAction = z.infer<typeof StartAction>;

export const ReportedResult = z.enum(["succeeded", "failed", "unknown"]);
export type ReportedResult = z.infer<typeof ReportedResult>;

export const ReportOutcome = z
  .strictObject({
    attempt: Attempt,
    result: ReportedResult.describe("`failed` means that there was certainly no effect"),
    detail: z.string().max(LIMITS.reasonChars).optional(),
    provider_ref: Name.optional().describe("The id that the system of record gave the effect"),
  })
  .meta({ id: "ReportOutcome" });
export type ReportOutcome = z.infer<typeof ReportOutcome>;
