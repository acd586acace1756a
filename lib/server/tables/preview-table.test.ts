import fc from "fast-check";
import { expect, it } from "vitest";
import { TableDeclaration } from "@/lib/contracts/definition";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { fileOf, preview, read } from "@/test/table-files";
import { previewTable } from "./preview-table";

it("suggests the narrowest type, and shows cells as they were read", async () => {
  const { columns, rows, problems } = await preview(
    "Zip;Unit price;shippedAt;Paid?;Area;\n01234;1,5;4 Mar 2026;yes;NA;\n20095;NA;2026-03-04 10:00;no;NA;\n",
  );
  expect(columns).toEqual([
    { header: "Zip", name: "zip", type: "text", unknown: 0, unique: true },
    { header: "Unit price", name: "unit_price", type: "number", unknown: 1, unique: false },
    { header: "shippedAt", name: "shipped_at", type: "date", unknown: 0, unique: true },
    { header: "Paid?", name: "paid", type: "boolean", unknown: 0, unique: true },
    { header: "Area", name: "area", type: "text", unknown: 0, unique: false },
  ]);
  expect(rows).toEqual([
    { number: 2, cells: ["01234", "1.5", "2026-03-04", "true", "NA"] },
    { number: 3, cells: ["20095", null, "2026-03-04T10:00:00Z", "false", "NA"] },
  ]);
  expect(problems).toEqual([]);
});

it("lists each problem once, with what would settle it", async () => {
  const content = 'day,amount\n03/04/2026,"1,234"\n05/04/2026,"2,345"\n06/04/2026\n';
  const { rows, problems } = await preview(content);
  expect(rows[0]?.cells).toEqual(["03/04/2026", "1,234"]);
  expect(problems).toMatchObject([
    { row: 2, column: "day", setting: "date_order", choices: ["dmy", "mdy"] },
    { row: 2, column: "amount", setting: "decimal", choices: [".", ","] },
    { row: 4, setting: "short_rows", choices: ["unknown"] },
  ]);
  expect(
    (await preview(content, { date_order: "dmy", decimal: ".", short_rows: "unknown" })).problems,
  ).toEqual([]);
});

it("shows the rows before an unclosed quote, and says why a column is text", async () => {
  const { reading, problems } = await preview('a,b\n1,x\n2,x\nabout 3,x\n4,"x\n');
  expect(reading).toMatchObject({
    rows: 3,
    notes: [expect.stringMatching(/"about 3" in row 4 is not a number/)],
  });
  expect(problems).toMatchObject([{ row: 5, setting: null }]);
});

it.each([
  ["Region,2025,2026\nNorth,1,2", 1],
  [",name\n0,Ann\n1,Bo", 1],
  ["# id,amount\n1,2", 1],
  ["Report,Sales\nid,name,amount\n1,Ann,2\n2,Bo,3", 2],
  ["Exported,2026-01-02\n\nid,amount\n1,2", 3],
  ["Amounts\n\namount\n1\n2", 3],
])("finds the header of %j", async (content, row) => {
  expect((await preview(content)).reading.header_row).toBe(row);
});

it("suggests names that a definition accepts, and that find their columns again", async () => {
  const header = fc.constantFrom(
    "Amount",
    "amount",
    "Amount %",
    "amount 1",
    "",
    "#",
    "in",
    "missing",
    "As of",
    "2026",
    "__proto__",
    "column 2",
    "Größe",
    "İ",
    "x".repeat(80),
    "𠮷".repeat(70),
  );
  const property = fc.asyncProperty(fc.array(header, { minLength: 2, maxLength: 8 }), async (headers) => {
    const cells = ["id", ...headers].map((_, at) => `c${at}`);
    const content = `id,${headers.join()}\n${cells.join()}`;
    const names = (await preview(content, { header_row: 1 })).columns.map(({ name }) => name);
    const { columns } = TableDeclaration.parse({
      columns: Object.fromEntries(names.map((name) => [name, "text"])),
    });
    expect(names.filter((name) => ["in", "missing", "as_of"].includes(name))).toEqual([]);
    expect((await read(content, columns, { header_row: 1 })).cells).toEqual([cells]);
  });
  await fc.assert(property, { seed: 4 });
});

it.each([
  ["", /empty/],
  ["%PDF-1.7", /PDF/],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), /\.xls/],
  [Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 7) % 256)), /not text/],
  ["<!DOCTYPE html>", /HTML/],
])("refuses what is no table (%#)", async (content, cause) => {
  await expect(preview(content)).rejects.toThrow(cause);
});

it("refuses a file past the limit", async () => {
  const result = await previewTable({ ...fileOf("a\n1"), bytes: REPORT_LIMITS.fileBytes + 1 }, {});
  expect(result).toMatchObject({ refusal: { detail: "The file is larger than 200 MB." } });
});
