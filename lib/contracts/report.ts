import { z } from "zod";
import { DefinitionWords } from "./definition";
import { Digest, Duration, GivenTime, Name, PageQuery, Party, Reason, Slug, Time } from "./fields";
import { LIMITS } from "./limits";
import { Obligation } from "./obligation";
import { FieldError } from "./problem";
import { Count } from "./queue";
import { REPORT_LIMITS } from "./report-limits";
import { Limit, Measure, ReportResult } from "./report-result";
import { Coverage } from "./source";

export const ExecutionState = z.enum(["running", "completed", "failed"]);
export type ExecutionState = z.infer<typeof ExecutionState>;

export const ReleaseState = z.enum(["blocked", "awaiting-review", "released", "released-limited", "stale"]);
export type ReleaseState = z.infer<typeof ReleaseState>;

export const DeliveryState = z
  .enum(["not-released", "pending", "overdue", "dismissed", "delivered"])
  .describe("`dismissed`: overdue, and taken off the desk by an operator. It is still not delivered");
export type DeliveryState = z.infer<typeof DeliveryState>;

export const Trigger = z.enum(["request", "schedule", "change"]);
export type Trigger = z.infer<typeof Trigger>;

export const RequestReport = z
  .strictObject({
    request_id: Name,
    definition: Slug.describe("Its name"),
    version: z.int().min(1).optional().describe("If given, it must be the current one"),
    inputs: z
      .record(Slug, Digest.nullable())
      .describe("For every table, the digest of the data that was looked at; null if it is unavailable"),
    as_of: GivenTime.optional().describe("Default: now"),
  })
  .meta({ id: "RequestReport" });
export type RequestReport = z.infer<typeof RequestReport>;

export const ReleaseReport = z
  .strictObject({
    result: Digest.describe("The receipt's digest of the result that was reviewed"),
    limited: z.boolean().default(false).describe("Must be true exactly when some figure is not complete"),
    audience: z
      .strictObject({
        people: z.array(Name).max(REPORT_LIMITS.audience).default([]).describe("Ids"),
        groups: z.array(Slug).max(LIMITS.groups).default([]),
      })
      .refine(({ people, groups }) => people.length + groups.length > 0, "must name a person or a group"),
    deliver_within: Duration.default("24h"),
    note: Reason.optional(),
  })
  .meta({ id: "ReleaseReport" });
export type ReleaseReport = z.infer<typeof ReleaseReport>;

export const PostDelivery = z
  .strictObject({
    result: Digest.describe("The digest of the result that was delivered"),
    recipient: Name.describe("The id or email of a person in the audience, or one of its groups"),
    provider_ref: Name.optional().describe("Such as a message's id"),
  })
  .meta({ id: "PostDelivery" });
export type PostDelivery = z.infer<typeof PostDelivery>;

export const DismissDelivery = z.strictObject({ reason: Reason }).meta({ id: "DismissDelivery" });
export type DismissDelivery = z.infer<typeof DismissDelivery>;

export const Audience = z.object({ people: z.array(Party), groups: z.array(z.string()) });
export type Audience = z.infer<typeof Audience>;

export const AudienceChoices = z
  .object({
    people: z.array(z.object({ id: z.string(), name: z.string(), email: z.string() })),
    groups: z.array(z.object({ name: z.string(), members: z.int() })),
    last: Audience.nullable().describe("That of the definition's last release"),
  })
  .meta({ id: "AudienceChoices" });
export type AudienceChoices = z.infer<typeof AudienceChoices>;

export const Delivery = z
  .object({
    state: DeliveryState,
    due_at: Time.nullable(),
    delivered: z
      .object({
        how: z.enum(["opened", "receipt"]),
        by: Party.describe("The reader, or the observer"),
        recipient: z.string().describe("The name of the person or group"),
        at: Time,
        late: z.boolean(),
      })
      .nullable(),
  })
  .meta({ id: "Delivery" });
export type Delivery = z.infer<typeof Delivery>;

const ReportState = z.object({
  id: z.string(),
  title: z.string(),
  definition: z.object({ name: z.string(), version: z.int(), digest: Digest }),
  requested_by: Party,
  trigger: Trigger,
  as_of: Time,
  execution: ExecutionState,
  release: ReleaseState,
  released: z
    .object({ by: Party, at: Time, result: Digest, limited: z.boolean(), audience: Audience })
    .nullable()
    .describe("It stays when the report goes stale"),
  stale: z.object({ since: Time, reason: z.string() }).nullable(),
  doubt: z
    .string()
    .nullable()
    .describe("Set while a source that it read is unavailable, and so cannot be vouched for"),
  delivery: Delivery,
  created_at: Time,
  updated_at: Time,
});

export const FigureLine = Measure.pick({
  id: true,
  title: true,
  tool: true,
  unit: true,
  window: true,
  cautions: true,
  status: true,
  value: true,
  known_value: true,
  known_rows: true,
  total_rows: true,
  numerator: true,
  denominator: true,
}).extend({ limits: z.array(Limit.pick({ code: true, table: true, detail: true })) });
export type FigureLine = z.infer<typeof FigureLine>;

export const ReportLine = ReportState.extend({
  figures: z.array(FigureLine).describe("Empty unless its execution has completed"),
}).meta({ id: "ReportLine", description: "One line about a report, without its groups and rows" });
export type ReportLine = z.infer<typeof ReportLine>;

export const Report = ReportState.extend({
  account: z.string(),
  request_id: z.string(),
  inputs: z.array(
    z.object({
      table: z.string(),
      dataset: z.string(),
      digest: Digest.nullable().describe("Null if it was unavailable"),
      coverage: Coverage,
      observed_at: Time.nullable(),
      current: z.boolean(),
    }),
  ),
  words: DefinitionWords,
  progress: z.number().nullable().describe("While running: the share of the rows read, or null in the queue"),
  errors: z.array(FieldError).describe("Why its execution failed"),
  result: ReportResult.nullable().describe("As it was computed. It never changes"),
  handoff: z
    .string()
    .describe("The sentence that may be passed on now, with the limits and the report's state"),
  release_note: z.string().nullable(),
  next: z.object({
    step: z.enum(["wait", "mend", "release", "deliver", "rerun", "none"]),
    message: z.string(),
  }),
  claims: z.object({
    measures: z.array(z.object({ id: z.string(), known: z.boolean(), complete: z.boolean() })),
    released: z.boolean(),
    delivered: z.boolean(),
  }),
  obligations: z.array(Obligation),
  viewer: z
    .object({
      may_release: z.enum(["complete", "limited"]).nullable(),
      in_audience: z.boolean(),
      opening_delivers: z
        .boolean()
        .describe("It is not delivered yet, and this person's opening it would count"),
    })
    .optional()
    .describe("For a person"),
}).meta({ id: "Report" });
export type Report = z.infer<typeof Report>;

export const ReportFilter = PageQuery.extend({
  definition: Slug.optional(),
  execution: ExecutionState.optional(),
  release: ReleaseState.optional(),
  delivery: DeliveryState.optional(),
  audience: z.literal("me").optional(),
  q: z
    .string()
    .max(LIMITS.searchChars)
    .optional()
    .describe("Every word must begin a word of its titles or names"),
});
export type ReportFilter = z.infer<typeof ReportFilter>;

export const ReportCounts = z
  .object({
    to_release: Count.describe("For a manager: those that await review"),
    to_open: Count.describe("Released to this person by somebody else, and not delivered"),
  })
  .meta({ id: "ReportCounts" });
export type ReportCounts = z.infer<typeof ReportCounts>;

export const ReportGraph = z
  .object({ seq: z.int(), at: Time, status: ReleaseState, obligations: z.array(Obligation) })
  .meta({ id: "ReportGraph", description: "A report's obligations as one event left them" });
export type ReportGraph = z.infer<typeof ReportGraph>;
