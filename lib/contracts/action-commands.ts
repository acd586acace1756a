import { z } from "zod";
import { AnyObject, Digest, Duration, GivenTime, Label, Name, Reason, Ref, Slug } from "./fields";
import { LIMITS } from "./limits";
import { ObligationStatus } from "./obligation";
import { PasskeyAnswer } from "./passkey-assertion";

export const Target = z.string().max(LIMITS.targetChars);

export const CitedRef = z.strictObject({
  ref: Ref,
  version: Name.optional(),
  excerpt: z.string().max(LIMITS.excerptChars).optional().describe("What the agent read"),
});
export type CitedRef = z.infer<typeof CitedRef>;

const CitedRefs = z
  .array(CitedRef)
  .max(LIMITS.inputRefs)
  .superRefine((refs, context) => {
    const versions = new Map<string, string>();
    refs.slice(0, LIMITS.inputRefs).forEach(({ ref, version }, index) => {
      if (version === undefined) return;
      const message =
        "differs from an earlier citation of this ref; cite the one version that the action rests on";
      if ((versions.get(ref) ?? version) !== version)
        context.addIssue({ code: "custom", path: [index, "version"], message });
      versions.set(ref, version);
    });
  });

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

const passkey = PasskeyAnswer.optional().describe("Required where the bundle's `approval.passkey` is true");

export const DecideAction = z
  .strictObject({
    decision: z.enum(["approve", "reject"]),
    binding: Digest,
    reason: Reason.optional().describe("Required for a rejection; the agent is told it"),
    expires_in: Duration.optional().describe("Cut down to the operation's `approval_ttl`, the default"),
    passkey,
  })
  .refine((body) => body.decision === "approve" || body.reason !== undefined, {
    path: ["reason"],
    error: "a rejection needs a reason",
  })
  .refine((body) => body.decision === "approve" || body.passkey === undefined, {
    path: ["passkey"],
    error: "a rejection needs no passkey",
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

export const GiveVerdict = z
  .strictObject({
    binding: Digest,
    check: Slug.describe("The check's id in the config"),
    status: ObligationStatus,
    reason: Reason,
    observed_at: GivenTime.describe("A time in the future counts as now"),
    evidence_version: Name.optional(),
    valid_for: Duration.optional().describe("From `observed_at`; afterwards the check is unknown again"),
  })
  .meta({ id: "GiveVerdict" });
export type GiveVerdict = z.infer<typeof GiveVerdict>;

export const WaiveObligation = z
  .strictObject({
    binding: Digest,
    obligation: z.string().max(LIMITS.targetChars + 10),
    reason: Reason,
    seen: z
      .strictObject({
        status: ObligationStatus,
        evidence_version: z.string().max(LIMITS.targetChars).nullable(),
      })
      .optional()
      .describe("The obligation as the reviewer saw it; `stale-binding` if it has changed since"),
    passkey,
  })
  .meta({ id: "WaiveObligation" });
export type WaiveObligation = z.infer<typeof WaiveObligation>;

export const Settled = z.enum(["completed", "failed"]);
export type Settled = z.infer<typeof Settled>;

export const ResolveAction = z
  .strictObject({
    result: Settled,
    system: Label.describe("Which system was checked"),
    evidence: Reason.describe("What it showed"),
  })
  .meta({ id: "ResolveAction" });
export type ResolveAction = z.infer<typeof ResolveAction>;
