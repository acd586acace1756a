import { z } from "zod";
import { AnyObject, Digest, Duration, durationBetween, Name, Party, Slug, Time } from "./fields";
import { LIMITS } from "./limits";
import { SecretPath } from "./secret";
import { SECRET_LIMITS } from "./secret-limits";

export const Effect = z.enum(["allow", "review", "deny"]);
export type Effect = z.infer<typeof Effect>;

export const Risk = z.enum(["low", "medium", "high"]);
export type Risk = z.infer<typeof Risk>;

const Expression = z.string().min(1).max(LIMITS.expressionChars);

/** A number, or an expression that gives one. */
const Quantity = z.union([z.number().min(0), Expression], "must be a number or an expression");

const Patterns = z
  .union([Name, z.array(Name).min(1).max(100)], "must be an operation name or a list of them")
  .optional()
  .describe("A name or a list of names, where * stands for any text; default: every operation");

const EvidenceEntry = z.strictObject({
  min_refs: z.int().min(0).max(LIMITS.inputRefs).optional().describe("How many the agent must cite"),
  refs: z
    .record(z.string().regex(/^[A-Za-z]\w{0,63}$/, "must be a letter, then letters, digits or _"), Expression)
    .refine(
      (refs) => Object.keys(refs).length <= LIMITS.namedRefs,
      `must name at most ${LIMITS.namedRefs} refs`,
    )
    .optional()
    .describe("The sources that an action must rest on, by the names under which `facts` holds them"),
  coverage: z.enum(["complete", "any"]).optional().describe("Default: complete"),
  max_age: Duration.optional().describe("How long ago a source may have been observed; default: no limit"),
});

export const CheckEntry = z.strictObject({
  id: Slug,
  expr: Expression.optional().describe("A CEL condition, which also sees `facts`"),
  verifier: Slug.optional().describe("The name of the observer key that gives the verdict"),
  depends_on: z.array(Slug).max(LIMITS.checks).optional().describe("Ids of other checks"),
  waivable: z.boolean().optional(),
});
export type CheckEntry = z.infer<typeof CheckEntry>;

export const Completion = z.enum(["reported", "observed"]);
export type Completion = z.infer<typeof Completion>;

export const OperationEntry = z.strictObject({
  summary: z.string().min(1).max(500).optional().describe("The heading, with {target} and {payload.field}"),
  risk: Risk.optional(),
  payload: AnyObject.optional().describe("A JSON Schema that the payload must fit"),
  secret: z
    .array(SecretPath)
    .max(SECRET_LIMITS.paths)
    .optional()
    .describe("Paths in the payload whose values are masked, such as card.number or accounts.*.token"),
  target: Expression.optional().describe("CEL that derives the target from the payload"),
  evidence: EvidenceEntry.optional(),
  checks: z.array(CheckEntry).max(LIMITS.checks).optional(),
  twins: z
    .strictObject({
      key: Expression.optional().describe("What makes two actions twins; default: target and payload"),
      window: durationBetween(0, LIMITS.durationMs)
        .optional()
        .describe("How far back a twin counts; default 0s"),
    })
    .optional(),
  completion: Completion.optional().describe("Whose word completes it; default: reported, by the agent"),
  expires_in: Duration.optional().describe("How long an action has to get started; default 24h"),
  approval_ttl: Duration.optional().describe("The longest an approval lasts; default 1h"),
  settle_within: Duration.optional().describe("From the start to a known outcome; default 10m"),
});
export type OperationEntry = z.infer<typeof OperationEntry>;

export const RuleEntry = z.strictObject({
  id: Slug,
  operation: Patterns,
  when: Expression.optional().describe("A CEL condition"),
  effect: Effect,
  reason: z.string().min(1).max(500).optional(),
  approvals: z.int().min(1).max(LIMITS.approvals).optional(),
  group: Slug.optional(),
  separate_duties: z.boolean().optional(),
  passkey: z.boolean().optional().describe("Approvals and waivers must be confirmed with a passkey"),
});
export type RuleEntry = z.infer<typeof RuleEntry>;

export const AllowanceEntry = z.strictObject({
  id: Slug,
  operation: Patterns,
  amount: Quantity.optional().describe("What an action takes; default 1, which counts actions"),
  by: Expression.optional().describe("Each value has an allowance of its own"),
  limit: Quantity.describe("An expression here also sees `facts`"),
  per: Duration.describe("The sliding period in which starts count"),
});
export type AllowanceEntry = z.infer<typeof AllowanceEntry>;

/** A section that is written but left empty reads as null in YAML, and means the same as leaving it out. */
export const ConfigDocument = z
  .strictObject({
    default: Effect.optional().describe("The effect when no rule matches; default review"),
    operations: z
      .record(Name, OperationEntry.nullable())
      .refine(
        (operations) => Object.keys(operations).length <= LIMITS.operations,
        `must list at most ${LIMITS.operations} operations`,
      )
      .nullish(),
    rules: z.array(RuleEntry).max(LIMITS.rules).nullish(),
    allowances: z.array(AllowanceEntry).max(LIMITS.allowances).nullish(),
  })
  .meta({ id: "ConfigDocument" });
export type ConfigDocument = z.infer<typeof ConfigDocument>;

export const ConfigVersionSummary = z
  .object({
    version: z.int().describe("0 until a config is first saved"),
    digest: Digest,
    saved_at: Time.nullable(),
    saved_by: Party.nullable(),
    agreed_by: Party.optional().describe("The admin who approved it first, where two had to"),
  })
  .meta({ id: "ConfigVersionSummary" });
export type ConfigVersionSummary = z.infer<typeof ConfigVersionSummary>;

export const ConfigVersion = ConfigVersionSummary.extend({
  config: ConfigDocument,
  source: z.string().describe("The document as YAML, with the comments it was saved with"),
}).meta({ id: "ConfigVersion" });
export type ConfigVersion = z.infer<typeof ConfigVersion>;

export const ConfigCheck = z
  .object({
    digest: Digest,
    warnings: z.array(z.string()).describe("Valid but probably not meant, such as a group with no members"),
  })
  .meta({ id: "ConfigCheck" });
export type ConfigCheck = z.infer<typeof ConfigCheck>;

const Ruling = z.object({
  result: z.enum([...Effect.options, "hold"]).describe("`hold`: refs are missing or an expression errors"),
  description: z.string().describe('Such as "2 approvals from finance"'),
});
export type Ruling = z.infer<typeof Ruling>;

export const ConfigPreview = z
  .object({
    examined: z.int().describe("How many of the newest actions were decided under both configs"),
    withheld: z
      .int()
      .optional()
      .describe("How many were left out, because the draft would test their secret values; absent if none"),
    changed: z.int(),
    changes: z.array(
      z.object({
        operation: z.string(),
        before: Ruling,
        after: Ruling,
        count: z.int(),
        examples: z
          .array(z.object({ id: z.string(), summary: z.string() }))
          .describe("Empty for a config key, which may not read actions"),
      }),
    ),
    denied_unstarted: z.int().describe("Examined actions, not yet started, that would be denied for good"),
    voided_approvals: z.int().describe("Examined actions, not yet started, that would lose live approvals"),
  })
  .meta({ id: "ConfigPreview" });
export type ConfigPreview = z.infer<typeof ConfigPreview>;
