import { z } from "zod";
import { Digest, Time } from "./fields";
import { Coverage } from "./source";
import { Reading, ShownRow } from "./table";

export const FigureStatus = z.enum(["complete", "partial", "blocked"]);
export type FigureStatus = z.infer<typeof FigureStatus>;

export const LimitCode = z.enum([
  "missing-value",
  "partial-source",
  "unmatched-key",
  "duplicate-key",
  "unavailable-source",
  "zero-denominator",
]);
export type LimitCode = z.infer<typeof LimitCode>;

const Decimal = z.string().describe("An exact decimal");

export const RowSample = z
  .object({ columns: z.array(z.string()), rows: z.array(ShownRow) })
  .meta({ id: "RowSample", description: "The declared cells of the first few rows" });
export type RowSample = z.infer<typeof RowSample>;

export const Limit = z
  .object({
    code: LimitCode,
    table: z.string().describe("The table to be mended"),
    detail: z.string().describe("A clause, such as `unit_price is missing in 1 row`"),
    remedy: z.string(),
    count: z.int().describe("How many rows or keys it concerns; 0 if it concerns the whole source"),
    rows: z.array(z.string()).describe("The first of them, by key or else by row number"),
    sample: RowSample.optional(),
  })
  .meta({ id: "Limit" });
export type Limit = z.infer<typeof Limit>;

export const Figure = z.object({
  status: FigureStatus,
  value: Decimal.nullable().describe("Only when complete"),
  known_value: Decimal.nullable().describe("Over the rows that are known. Null when blocked"),
  known_rows: z.int().nullable().describe("Null when the rows could not be counted"),
  total_rows: z.int().nullable().describe("Rows seen that count, or may count. Not the population's"),
  numerator: Decimal.nullable().optional(),
  denominator: Decimal.nullable().optional(),
  limits: z.array(Limit),
});
export type Figure = z.infer<typeof Figure>;

export const Group = Figure.extend({
  key: z.string().nullable().describe("Null for the rows whose group is not known"),
}).meta({ id: "Group" });
export type Group = z.infer<typeof Group>;

export const Measure = Figure.extend({
  id: z.string(),
  title: z.string(),
  tool: z.enum(["total", "rate", "select"]),
  unit: z.string().nullable(),
  meaning: z.string().nullable(),
  tables: z.array(z.string()).describe("Its own table, and then any that it joins"),
  cautions: z
    .array(z.string())
    .describe("Reasons to doubt it that prove nothing, and so leave its status as it is"),
  window: z.object({ column: z.string(), from: Time, to: Time }).nullable(),
  group_by: z.string().nullable(),
  groups: z.array(Group).optional().describe("By key, with null last"),
  rows: z.array(z.string()).optional().describe("The first of the rows that a `select` found"),
  unknown_rows: z.array(z.string()).optional().describe("The first of those that it could not decide"),
  sample: RowSample.optional().describe("Of the rows that a `select` found"),
}).meta({ id: "Measure" });
export type Measure = z.infer<typeof Measure>;

export const TableSummary = z
  .object({
    name: z.string(),
    coverage: Coverage,
    observed_at: Time.nullable(),
    reading: Reading.nullable().describe("Null if it was unavailable"),
    dropped_rows: z.int().describe("By its `deduplicate` rule"),
  })
  .meta({ id: "TableSummary" });
export type TableSummary = z.infer<typeof TableSummary>;

export const Receipt = z
  .object({
    definition: Digest,
    inputs: z.record(z.string(), Digest.nullable()).describe("Of each table's bytes; null if unavailable"),
    result: Digest.describe("Of the whole result but this receipt"),
    tool: z.string().describe("Its name and version, such as `obligo-report@1`"),
  })
  .meta({ id: "Receipt" });
export type Receipt = z.infer<typeof Receipt>;

export const ReportResult = z
  .object({
    title: z.string(),
    as_of: Time.nullable().describe("Null if the definition does not read it"),
    tables: z.array(TableSummary),
    measures: z.array(Measure),
    handoff: z.string().describe("The figures in words, limits included"),
    receipt: Receipt,
  })
  .meta({ id: "ReportResult" });
export type ReportResult = z.infer<typeof ReportResult>;

export const Recheck = z
  .object({
    matches: z.boolean(),
    comparisons: z.array(
      z.object({
        of: z
          .enum(["definition", "input", "record", "result"])
          .describe(
            "`record`: the saved result against its own digest. `result`: the one computed afresh against it",
          ),
        table: z.string().nullable(),
        expected: Digest.nullable(),
        found: Digest.nullable(),
        matches: z.boolean(),
      }),
    ),
    tool: z.object({ then: z.string(), now: z.string() }),
    summary: z.string(),
    caveat: z.string().describe("That a match shows neither authorship nor truth"),
  })
  .meta({ id: "Recheck" });
export type Recheck = z.infer<typeof Recheck>;
