import { z } from "zod";
import { AnyObject, Digest, Duration, Name, Party, Slug, Time } from "./fields";
import { LIMITS } from "./limits";

export const Effect = z.enum(["allow", "review", "deny"]);
export type Effect = z.infer<typeof Effect>;

export const Risk = z.enum(["low", "medium", "high"]);
export type Risk = z.infer<typeof Risk>;

const Expression = z.string().min(1).max(LIMITS.expressionChars);

export const OperationEntry = z.strictObject({
  summary: z.string().min(1).max(500).optional().describe("The heading, with {target} and {payload.field}"),
  risk: Risk.optional(),
  payload: AnyObject.optional().describe("A JSON Schema that the payload must fit"),
  target: Expression.optional().describe("CEL that derives the target from the payload"),
  evidence: z.strictObject({ min_refs: z.int().min(0).max(LIMITS.inputRefs).optional() }).optional(),
  completion: z.literal("reported").optional(),
  expires_in: Duration.optional().describe("How long an action has to get started; default 24h"),
  approval_ttl: Duration.optional().describe("The longest an approval lasts; default 1h"),
  settle_within: Duration.optional().describe("From the start to a known outcome; default 10m"),
});
export type OperationEntry = z.infer<typeof OperationEntry>;

export const RuleEntry = z.strictObject({
  id: Slug,
  operation: z
    .union([Name, z.array(Name).min(1).max(100)], "must be an operation name or a list of them")
    .optional()
    .describe("A name or a list of names, where * stands for any text; default: every operation"),
  when: Expression.optional().describe("A CEL condition"),
  effect: Effect,
  reason: z.string().min(1).max(500).optional(),
  approvals: z.int().min(1).max(LIMITS.approvals).optional(),
  group: Slug.optional(),
  separate_duties: z.boolean().optional(),
});
export type RuleEntry = z.infer<typeof RuleEntry>;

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
  })
  .meta({ id: "ConfigDocument" });
export type ConfigDocument = z.infer<typeof ConfigDocument>;

export const ConfigVersionSummary = z
  .object({
    version: z.int().describe("0 until a config is first saved"),
    digest: Digest,
    saved_at: Time.nullable(),
    saved_by: Party.nullable(),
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
