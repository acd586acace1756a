import { z } from "zod";
import { ActionStatus } from "./bundle";
import { GivenTime, PageQuery, Slug, Time } from "./fields";
import { InvalidationCause } from "./obligation";
import { OVERVIEW } from "./overview-limits";
import { QueueItem } from "./queue";

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const Day = z.iso.date("must be a date such as 2030-01-31").meta({ pattern: undefined });
const GivenDay = Day.refine((day) => day >= "2000" && day < "3000", "must be in the years 2000 to 2999");

export const PeriodQuery = z.strictObject({
  from: GivenDay.optional().describe("The first day"),
  to: GivenDay.optional().describe("The last day. Default: today"),
  days: z.coerce
    .number<number>()
    .int()
    .min(1)
    .max(OVERVIEW.longestDays)
    .default(OVERVIEW.defaultDays)
    .describe("How many days, if `from` is left out"),
  zone: z.string().max(100).refine(isZone, "must be a time zone such as Europe/Paris").default("UTC"),
});
export type PeriodQuery = z.infer<typeof PeriodQuery>;

const Span = z.enum(["under-1m", "under-10m", "under-1h", "under-1d", "under-7d", "longer"]);
export type Span = z.infer<typeof Span>;

const Wait = z.enum([...Span.options, "waiting", "expired", "cancelled", "not-needed"]);
export type Wait = z.infer<typeof Wait>;

const Authority = z.enum(["person", "grant", "rule", "none"]);
export type Authority = z.infer<typeof Authority>;

const Settler = z.enum(["observation", "resolution", "report"]);
export type Settler = z.infer<typeof Settler>;

const Ruling = z.enum(["approved", "edited", "rejected", "grant", "undecided"]);
export type Ruling = z.infer<typeof Ruling>;

/** Only a report has a definition. */
const RootCause = InvalidationCause.exclude(["upstream", "definition-changed"]);
export type RootCause = z.infer<typeof RootCause>;

export const FigureFilter = z.strictObject({
  since: GivenTime.optional().describe("Proposed at or after this"),
  until: GivenTime.optional().describe("Proposed before this"),
  status: ActionStatus.optional(),
  authority: Authority.optional(),
  wait: Wait.optional().describe("How long people took to decide, or else why they have not"),
  decision: z
    .enum([...Ruling.options, "any"])
    .optional()
    .describe("`any`: approved, edited or rejected"),
  settled_by: Settler.optional(),
  age: z
    .enum([...Span.options, "any"])
    .optional()
    .describe("Unresolved, and for this long"),
  cause: z
    .enum([...RootCause.options, "any"])
    .optional()
    .describe("An obligation was invalidated by this"),
  rule: Slug.optional().describe("This review rule matches it"),
});
export type FigureFilter = z.infer<typeof FigureFilter>;

export const FigurePageQuery = FigureFilter.extend(PageQuery.shape);
export type FigurePageQuery = z.infer<typeof FigurePageQuery>;

const Count = z.int();

export const Overview = z
  .object({
    as_of: Time,
    period: z.object({
      from: Day,
      to: Day,
      zone: z.string(),
      since: Time,
      until: Time,
    }),
    total: Count.describe("Actions proposed in the period. Every figure but `unresolved` is about these"),
    statuses: z.partialRecord(ActionStatus, Count).describe("In this and every tally, what is left out is 0"),
    days: z.array(
      z.object({ day: Day, since: Time, until: Time, statuses: z.partialRecord(ActionStatus, Count) }),
    ),
    authorities: z.partialRecord(Authority, Count),
    decisions: z.object({
      waits: z.partialRecord(Wait, Count),
      median_ms: z.number().nullable().describe("Of the decided actions alone; null if there are none"),
      p90_ms: z.number().nullable(),
    }),
    completions: z.partialRecord(Settler, Count),
    invalidations: z.object({
      actions: Count,
      causes: z.partialRecord(RootCause, Count).describe("An action counts once under each of its causes"),
    }),
    rules: z.array(
      z.object({ id: z.string(), rulings: z.partialRecord(Ruling, Count), nearly_always: z.boolean() }),
    ),
    more_rules: z.boolean(),
    unresolved: z
      .object({ ages: z.partialRecord(Span, Count), oldest_since: Time.nullable() })
      .describe("Everything that is unresolved now, whenever it was proposed"),
  })
  .meta({ id: "Overview" });
export type Overview = z.infer<typeof Overview>;

export const FigureCase = QueueItem.extend({
  status_at: Time,
  authority: Authority,
  decision: Ruling,
  decided_at: Time.nullable(),
  settled_by: Settler.nullable(),
  review_rules: z.array(z.string()),
}).meta({ id: "FigureCase", description: "An action, with what the overview counts it by" });
export type FigureCase = z.infer<typeof FigureCase>;
