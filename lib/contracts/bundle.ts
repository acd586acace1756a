import { z } from "zod";
import { ReportedResult, Settled } from "./action-commands";
import { Completion, Effect, Risk } from "./config";
import { AnyObject, Digest, Duration, Party, Time } from "./fields";
import { InvalidationCause, Obligation, WaitingOn } from "./obligation";
import { Masked } from "./secret";
import { Publication } from "./source";

export const ActionStatus = z.enum([
  "needs-review",
  "authorized",
  "executing",
  "unresolved",
  "completed",
  "failed",
  "denied",
  "rejected",
  "expired",
  "cancelled",
]);
export type ActionStatus = z.infer<typeof ActionStatus>;

const PinnedRef = z.object({
  ref: z.string(),
  version: z.string().nullable().describe("As cited, or else as first published"),
  excerpt: z.string().nullable(),
});

export const InputRef = PinnedRef.extend({
  required: z.boolean().describe("The operation's `evidence.refs` names it"),
  verified: z.boolean().describe("An observer has published this version. Until then it is the agent's word"),
  current: z.boolean().describe("This version is the published one, and is not too old"),
  complete: z.boolean().describe("The published version's coverage is complete"),
  published: Publication.nullable().describe(
    "What was last published, or was when the action started or closed",
  ),
});
export type InputRef = z.infer<typeof InputRef>;

export const PolicyDecision = z.object({
  effect: Effect,
  config_version: z.int(),
  rules: z.array(z.string()).describe("Ids of the rules that matched; empty when the default applied"),
  reasons: z.array(z.string()),
  matched: z.array(
    z.object({ id: z.string(), effect: Effect, when: z.string().nullable(), reason: z.string().nullable() }),
  ),
  errors: z
    .array(z.object({ rule: z.string(), effect: Effect, message: z.string() }))
    .describe("Rules whose condition could not be evaluated on this action"),
});
export type PolicyDecision = z.infer<typeof PolicyDecision>;

export const Decision = z
  .object({
    id: z.string(),
    decision: z.enum(["approve", "reject"]),
    by: Party,
    at: Time,
    binding: Digest,
    expires_at: Time.nullable(),
    reason: z.string().nullable(),
    passkey: z.boolean().describe("It was confirmed with a passkey"),
    void: z.boolean(),
    void_cause: InvalidationCause.nullable(),
    voided_at: Time.nullable(),
  })
  .meta({ id: "Decision" });
export type Decision = z.infer<typeof Decision>;

export const ApprovalRequirement = z.object({
  rule: z.string().nullable().describe("Null for the default effect, a revocation or a repeat"),
  group: z.string().nullable(),
  separate_duties: z.boolean(),
  required: z.int(),
  given: z.int().describe("By people"),
  grant: z
    .object({ id: z.string(), by: Party, expires_at: Time })
    .nullable()
    .describe("Meets it in their place"),
});
export type ApprovalRequirement = z.infer<typeof ApprovalRequirement>;

export const Approval = z.object({
  state: z.enum(["not-required", "pending", "approved", "rejected"]),
  suspended: z
    .boolean()
    .describe("It has its approvals, but they do not count while something they rest on is unmet"),
  required: z.int().describe("How many approvals it takes, if nobody is in two of the groups asked"),
  given: z.int().describe("`required` less those that are still wanted"),
  requirements: z.array(ApprovalRequirement),
  passkey: z.boolean().describe("A rule demands a passkey of every approval and waiver"),
  ttl: Duration.describe("The longest that an approval of this action lasts"),
  revocation: z.object({ by: Party, at: Time, reason: z.string() }).nullable(),
  repeat_of: z.string().nullable().describe("An equal action that was rejected or revoked within a day"),
  decisions: z.array(Decision),
});
export type Approval = z.infer<typeof Approval>;

/** `committed` is the effect that was authorized, and `mismatched` one that disagrees with it. */
export const Saw = z.enum(["committed", "mismatched", "absent"]);
export type Saw = z.infer<typeof Saw>;

export const Execution = z.object({
  state: z.enum(["not-started", "started", "reported", "observed", "resolved"]),
  completion: Completion,
  settled_by: z
    .enum(["report", "resolution", "observation"])
    .nullable()
    .describe("Whose word makes it completed or failed"),
  started_at: Time.nullable(),
  permit_expires_at: Time.nullable(),
  settle_by: Time.nullable(),
  report: z
    .object({
      result: ReportedResult,
      detail: z.string().nullable(),
      provider_ref: z.string().nullable(),
      at: Time,
    })
    .nullable()
    .describe("The agent's word on the outcome"),
  sightings: z
    .array(
      z.object({
        observation: z.string(),
        saw: Saw,
        provider_ref: z.string().nullable(),
        by: Party,
        at: Time,
      }),
    )
    .describe("What observers saw, each effect once"),
  resolution: z
    .object({
      result: Settled,
      system: z.string(),
      evidence: z.string(),
      by: Party,
      at: Time,
      overruled: z.boolean().describe("A later report or mismatched effect has reopened the question"),
    })
    .nullable()
    .describe("An operator's latest word"),
});
export type Execution = z.infer<typeof Execution>;

export const Ability = z.object({ allowed: z.boolean(), why_not: z.string().nullable() });
export type Ability = z.infer<typeof Ability>;

export const Viewer = z.object({
  approve: Ability,
  reject: Ability,
  revise: Ability,
  revoke: Ability,
  waive: Ability.describe("Of the obligations that are waivable"),
  grant: Ability.describe("Whether a grant of theirs could cover it"),
  resolve: Ability,
});
export type Viewer = z.infer<typeof Viewer>;

export const Bundle = z
  .object({
    id: z.string(),
    request_id: z.string(),
    account: z.string(),
    actor: z.string(),
    run_id: z.string().nullable(),
    revision: z.int(),
    revised_by: Party.nullable().describe("Who made the current revision; null for the first"),
    summary: z.string().describe("The operation's `summary`, filled in from the stored payload"),
    risk: Risk,
    status: ActionStatus,
    waiting_on: WaitingOn.nullable(),
    missing: z.array(z.literal("input_refs")),
    next: z.object({ step: z.enum(["wait", "revise", "start", "report", "none"]), message: z.string() }),
    binding: Digest,
    created_at: Time,
    updated_at: Time,
    expires_at: Time,
    closed: z
      .object({ by: Party, at: Time, reason: z.string().nullable() })
      .nullable()
      .describe("Set once the action is denied, rejected, expired or cancelled"),
    input_refs: z.array(InputRef),
    policy_decision: PolicyDecision,
    proposed_action: z.object({
      operation: z.string(),
      target: z.string().describe("Empty when the action has none"),
      target_derived: z.boolean().describe("Whether the config derives the target from the payload"),
      payload: AnyObject,
      masked: Masked,
      payload_digest: Digest.describe("Of `payload` as it is here, with any masks"),
    }),
    approval: Approval,
    execution: Execution,
    narrative: z.string().nullable(),
    obligations: z.array(Obligation),
    claims: z
      .object({
        authorized: z.boolean(),
        started: z.boolean(),
        completed: z.boolean(),
        observed: z.boolean(),
      })
      .describe("What may be said of the action. Each asks more than the one before"),
    viewer: Viewer.optional().describe("What the signed-in person may do now; absent for keys"),
  })
  .meta({ id: "Bundle", description: "An action with all of its evidence" });
export type Bundle = z.infer<typeof Bundle>;

export const StartedBundle = Bundle.extend({
  permit: z.string().describe("An EdDSA JWT; its keys are at /jwks"),
  replayed: z.boolean(),
}).meta({ id: "StartedBundle" });
export type StartedBundle = z.infer<typeof StartedBundle>;

export const Revision = z
  .object({
    revision: z.int(),
    by: Party,
    at: Time,
    reason: z.string().nullable(),
    target: z.string(),
    payload: AnyObject,
    masked: Masked,
    input_refs: z.array(PinnedRef),
  })
  .meta({ id: "Revision" });
export type Revision = z.infer<typeof Revision>;

export const Graph = z
  .object({ seq: z.int(), at: Time, status: ActionStatus, obligations: z.array(Obligation) })
  .meta({ id: "Graph", description: "An action's obligations as one event left them" });
export type Graph = z.infer<typeof Graph>;

export const BUNDLE_PARTS = [
  "input_refs",
  "policy_decision",
  "proposed_action",
  "approval",
  "execution",
] as const;

export const BundleCheck = z
  .object({ decision: z.enum(["needs-review", "reviewable"]), missing: z.array(z.enum(BUNDLE_PARTS)) })
  .meta({ id: "BundleCheck" });
export type BundleCheck = z.infer<typeof BundleCheck>;
