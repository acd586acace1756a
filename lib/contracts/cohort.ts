import { z } from "zod";
import { CohortFigures, Finding, PropertyFigures } from "./cohort-result";
import { GivenTime, Label, Name, PageQuery, Party, Slug, Time } from "./fields";
import { ObligationStatus } from "./obligation";
import { Objection, Property, Trace } from "./trace";

const period = {
  since: GivenTime.optional().describe("Only those that were first seen at or after this"),
  until: GivenTime.optional().describe("Only those that were first seen before this"),
};

export const CohortSource = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({ kind: z.literal("collection"), name: Slug, ...period }),
    z
      .strictObject({ kind: z.literal("runs"), actor: Slug.optional(), ...period })
      .describe("The account's own runs"),
    z
      .strictObject({ kind: z.literal("cohort"), id: Name })
      .describe("Exactly the traces of another cohort, to judge them by other properties"),
  ],
  "must be collection, runs or cohort",
);
export type CohortSource = z.infer<typeof CohortSource>;

export const CreateCohort = z
  .strictObject({
    name: Label,
    source: CohortSource,
    properties: Slug.describe("A property set"),
    properties_version: z.int32().min(1).optional().describe("Default: the latest"),
    request_id: Name.optional().describe("With it, a repeat gives the same cohort"),
  })
  .meta({ id: "CreateCohort" });
export type CreateCohort = z.infer<typeof CreateCohort>;

export const Cohort = z
  .object({
    id: z.string(),
    name: z.string(),
    source: CohortSource,
    traces: z.int().describe("Fixed when it was made"),
    properties: z.object({ name: Slug, version: z.int() }),
    status: z.enum(["judging", "ready", "failed"]),
    judged: z.int(),
    failure: z.string().nullable(),
    figures: CohortFigures.nullable().describe("Null until every trace has been judged"),
    created_by: Party,
    created_at: Time,
  })
  .meta({ id: "Cohort" });
export type Cohort = z.infer<typeof Cohort>;

export const MemberFilter = PageQuery.extend({
  outcome: ObligationStatus.optional(),
  property: Slug.optional().describe("Default: the worst of a trace's verdicts stands for it"),
  status: ObligationStatus.optional(),
});
export type MemberFilter = z.infer<typeof MemberFilter>;

export const CohortMember = z
  .object({
    number: z.int().describe("Counts from 1 within the cohort"),
    name: z.string(),
    outcome: ObligationStatus,
    task: z.string().nullable(),
    objections: z
      .array(Objection.extend({ property: z.string() }))
      .describe("One for each property that it did not pass"),
  })
  .meta({ id: "CohortMember" });
export type CohortMember = z.infer<typeof CohortMember>;

export const JudgedTrace = CohortMember.extend({
  properties: z.array(Property),
  trace: Trace.describe("As it stood when the cohort was made"),
  run: z.string().nullable().describe("The id of the account's own run, if it is one"),
}).meta({ id: "JudgedTrace" });
export type JudgedTrace = z.infer<typeof JudgedTrace>;

export const PropertiesPreview = z
  .object({
    judged: z.int().describe("How many of the cohort's traces were judged"),
    of: z.int(),
    properties: z.array(
      PropertyFigures.extend({
        changed: z
          .int()
          .nullable()
          .describe("Verdicts that differ from the cohort's. Null if it lacks this id"),
        findings: z
          .array(Finding.extend({ number: z.int() }))
          .describe("The first few, the most urgent first"),
      }),
    ),
  })
  .meta({ id: "PropertiesPreview" });
export type PropertiesPreview = z.infer<typeof PropertiesPreview>;
