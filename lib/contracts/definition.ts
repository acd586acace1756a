import { z } from "zod";
import { Digest, Label, Party, Reason, Slug, Time, TimeZone } from "./fields";
import { LIMITS } from "./limits";
import { FieldError } from "./problem";
import { REPORT_LIMITS } from "./report-limits";
import { ReportResult } from "./report-result";
import { Coverage } from "./source";
import { ColumnType, TableSettings } from "./table";

const ColumnName = z
  .string()
  .regex(
    /^[\p{L}_][\p{L}\p{M}\p{N}_]{0,63}$/u,
    "must be letters, digits and underscores, such as unit_price",
  );

const Columns = z.union(
  [ColumnName, z.array(ColumnName).min(1).max(10)],
  "must be a column or a list of them",
);
/** YAML reads `denominator: 1` as a number. */
const Expression = z.preprocess(
  (written) => (typeof written === "number" ? String(written) : written),
  z.string().min(1).max(LIMITS.expressionChars),
);

function between(min: number, max: number, noun: string): [(record: object) => boolean, string] {
  const fits = (record: object): boolean =>
    Object.keys(record).length >= min && Object.keys(record).length <= max;
  return [fits, `must have ${min} to ${max} ${noun}`];
}

export const TableDeclaration = TableSettings.extend({
  dataset: Slug.optional().describe("On a server, the dataset that it reads. Default: the table's name"),
  key: Columns.optional().describe("Names rows in limits, and must not repeat. Without it, row numbers do"),
  columns: z.record(ColumnName, ColumnType).refine(...between(1, REPORT_LIMITS.columns, "columns")),
  deduplicate: z
    .union(
      [z.literal("identical"), z.strictObject({ keep: z.literal("latest"), by: ColumnName })],
      "must be identical, or {keep: latest, by: COLUMN}",
    )
    .optional(),
});
export type TableDeclaration = z.infer<typeof TableDeclaration>;

const Bound = z
  .string()
  .max(100)
  .describe("A date or time, or such as `as_of - 7d` or `start_of_month - 1mo`");

const MeasureBase = z.strictObject({
  id: Slug,
  from: Slug,
  title: Label.optional(),
  unit: Label.optional(),
  meaning: Reason.optional().describe("The business definition, in words"),
  where: Expression.optional(),
  window: z.strictObject({ column: ColumnName, from: Bound, to: Bound }).optional(),
  join: z
    .strictObject({
      table: Slug,
      on: Columns.describe("This table's columns that hold the other's key, in the key's order"),
    })
    .optional(),
  group_by: z.string().max(200).optional(),
});

export const MeasureDeclaration = z.discriminatedUnion(
  "tool",
  [
    MeasureBase.extend({ tool: z.literal("total"), value: Expression }),
    MeasureBase.extend({ tool: z.literal("rate"), numerator: Expression, denominator: Expression }),
    MeasureBase.extend({ tool: z.literal("select"), where: Expression }),
  ],
  "must be one of total, rate, select",
);
export type MeasureDeclaration = z.infer<typeof MeasureDeclaration>;

export const DefinitionDocument = z
  .strictObject({
    title: Label,
    tables: z.record(Slug, TableDeclaration).refine(...between(1, REPORT_LIMITS.tables, "tables")),
    measures: z.array(MeasureDeclaration).min(1).max(REPORT_LIMITS.measures),
  })
  .meta({ id: "DefinitionDocument" });
export type DefinitionDocument = z.infer<typeof DefinitionDocument>;

export const DefinitionWords = z
  .object({
    tables: z.array(z.object({ name: z.string(), text: z.string() })),
    measures: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })),
  })
  .meta({ id: "DefinitionWords", description: "What a definition does, in sentences that are made from it" });
export type DefinitionWords = z.infer<typeof DefinitionWords>;

export const SetSchedule = z
  .strictObject({
    cron: z.string().max(200).nullable().default(null).describe("Five fields, such as `0 7 * * 1`"),
    time_zone: TimeZone.default("UTC"),
    on_change: z.boolean().default(false).describe("Run whenever its data, or the definition, changes"),
  })
  .meta({ id: "SetSchedule" });
export type SetSchedule = z.infer<typeof SetSchedule>;

export const Schedule = z
  .object({
    cron: z.string().nullable(),
    time_zone: z.string(),
    on_change: z.boolean(),
    next_at: Time.nullable(),
  })
  .meta({ id: "Schedule" });
export type Schedule = z.infer<typeof Schedule>;

export const DefinitionVersion = z
  .object({
    name: z.string(),
    version: z.int(),
    digest: Digest,
    document: DefinitionDocument,
    source: z.string().describe("The document as YAML"),
    words: DefinitionWords,
    saved_by: Party,
    saved_at: Time,
  })
  .meta({ id: "DefinitionVersion" });
export type DefinitionVersion = z.infer<typeof DefinitionVersion>;

export const CurrentInput = z.object({
  table: z.string(),
  dataset: z.string(),
  digest: Digest.nullable().describe("Null while the dataset is unavailable, or has never been published"),
  coverage: Coverage,
  observed_at: Time.nullable(),
});
export type CurrentInput = z.infer<typeof CurrentInput>;

export const Definition = DefinitionVersion.extend({
  inputs: z.array(CurrentInput).describe("What a run would read now"),
  schedule: Schedule,
}).meta({ id: "Definition", description: "The current version of a definition" });
export type Definition = z.infer<typeof Definition>;

export const Trial = z
  .object({
    document: DefinitionDocument,
    words: DefinitionWords,
    result: ReportResult.nullable(),
    errors: z.array(FieldError).describe("Why the data could not be read, if there is no result"),
  })
  .meta({ id: "Trial", description: "What a definition would give on the current data. Nothing is stored" });
export type Trial = z.infer<typeof Trial>;
