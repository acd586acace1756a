import { z } from "zod";
import { Name, TimeZone } from "./fields";

export const ColumnType = z.enum(["text", "number", "date", "boolean"]);
export type ColumnType = z.infer<typeof ColumnType>;

/** What settles a file that could be read in more than one way. Each is needed only then. */
export const TableSettings = z.strictObject({
  decimal: z.enum([".", ","]).optional().describe("The decimal mark"),
  date_order: z.enum(["dmy", "mdy", "ymd"]).optional(),
  time_zone: TimeZone.optional().describe("Of dates and times that state none. Default: UTC"),
  sheet: Name.optional().describe(
    "The sheet of a workbook, or the member of a JSON object that holds the rows",
  ),
  encoding: Name.optional().describe("Of a text file that is not Unicode, such as windows-1252"),
  delimiter: z.enum([",", ";", "tab", "|"]).optional(),
  header_row: z.coerce.number<number>().int().min(1).max(1000).optional().describe("Counted from 1"),
  short_rows: z.enum(["unknown"]).optional().describe("Read the cells that a row lacks as unknown"),
  last_row: z.enum(["totals", "data"]).optional().describe("What the last row is, if it could be either"),
  subtotals: z.enum(["totals", "data"]).optional().describe("What earlier rows are, if they could be either"),
});
export type TableSettings = z.infer<typeof TableSettings>;

export const Reading = z
  .object({
    format: z.enum(["csv", "tsv", "xlsx", "json", "jsonl"]),
    encoding: z.string().nullable(),
    delimiter: TableSettings.shape.delimiter.unwrap().nullable(),
    sheet: z.string().nullable(),
    header_row: z.int().nullable().describe("Null for JSON, whose rows name their own cells"),
    decimal: TableSettings.shape.decimal.unwrap().nullable().describe("Null if no number showed it"),
    date_order: TableSettings.shape.date_order.unwrap().nullable().describe("Null if no date needed it"),
    rows: z.int().describe("Rows of data"),
    cautions: z
      .array(z.string())
      .describe("A clause for each sign that the file is not what it is declared to be"),
    currencies: z
      .array(z.object({ column: z.string(), codes: z.array(z.string()), example: z.string() }))
      .describe("For each column that is written with a currency, those that it could mean"),
    notes: z.array(z.string()).describe("A sentence for each thing that was left out or inferred"),
  })
  .meta({ id: "Reading", description: "How a file was read" });
export type Reading = z.infer<typeof Reading>;

export const ShownRow = z.object({
  number: z.int().describe("Its row in the file, as a spreadsheet counts them"),
  cells: z
    .array(z.string().nullable())
    .describe("As they were read: a plain decimal, an ISO date or time, true or false. Null is unknown"),
});
export type ShownRow = z.infer<typeof ShownRow>;

export const ReadingProblem = z.object({
  message: z.string().describe("Names the row, the column and what settles it"),
  row: z.int().nullable(),
  column: z.string().nullable(),
  setting: TableSettings.keyof().nullable().describe("Null if only a corrected file would do"),
  choices: z.array(z.string()).describe("Values that the setting could take"),
});
export type ReadingProblem = z.infer<typeof ReadingProblem>;

export const PreviewColumn = z.object({
  header: z.string().describe("As the file spells it"),
  name: z.string().describe("What a definition would call it"),
  type: ColumnType.describe("The narrowest that all of its known cells fit"),
  unknown: z.int().describe("How many of its cells are unknown"),
  unique: z.boolean().describe("Its first 10,000 cells are known and differ, so it may be the key"),
});
export type PreviewColumn = z.infer<typeof PreviewColumn>;

export const TablePreview = z
  .object({
    reading: Reading,
    sheets: z.array(z.string()),
    columns: z.array(PreviewColumn),
    rows: z.array(ShownRow).describe("The first few. A cell that is ambiguous is shown as it is written"),
    problems: z.array(ReadingProblem).describe("What would stop a report that reads these columns"),
  })
  .meta({ id: "TablePreview" });
export type TablePreview = z.infer<typeof TablePreview>;
