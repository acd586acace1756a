import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { type Columns, type Content, fileOf, read } from "@/test/table-files";
import { CsvSplitter } from "./csv-splitter";
import { readTable } from "./read-table";

const COLUMNS: Columns = { id: "text", customer: "text", unit_price: "number" };
const CLEAN = "id,customer,unit_price\nA1,Zoë,1200.5\nA2,NA,-3\nA3,Crêpe,\n";
const CELLS = [
  ["A1", "Zoë", "1200.5"],
  ["A2", "NA", "-3"],
  ["A3", "Crêpe", null],
];

describe("files as people save them", () => {
  it.each(
    Object.entries({
      "a BOM and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "mixed line ends": CLEAN.replace("\n", "\r").replace("\n", "\r\r\n").trimEnd(),
      "UTF-16 and tabs": iconv.encode(CLEAN.replaceAll(",", "\t"), "utf-16le", { addBOM: true }),
      "UTF-16 without a BOM": iconv.encode(CLEAN, "utf-16be"),
      "Windows-1252": iconv.encode(CLEAN.replace("-3", "-3 €"), "windows-1252"),
      "a sep line and decimal commas": `sep=;\n${CLEAN.replaceAll(",", ";").replace("1200.5", "1.200,50")}`,
      "titles, blanks and a footer": `Sales, north\nExported:,2026-01-02,\n,,\n${CLEAN.replace("A2", "\nA2")}\nSource: ledger\n`,
      "empty columns at the end": CLEAN.replaceAll("\n", ",,\n"),
      "a delimiter after each row but the header": CLEAN.replaceAll("\n", ",\n").replace(",\n", "\n"),
      "the header again": CLEAN.replace("A3", "id,customer,unit_price\nA3"),
      typing:
        'ID , Customer:, Unit Price ($)\nA1, "Zoe\u0308" , "$1,200.50"\n="A2", NA, (3)\nA3,Crêpe\u00A0,N/A',
      "other columns, in another order":
        "note|unitPrice|customer|id\nx|1200.5|Zoë|A1\n|-3|NA|A2\ny|NULL|Crêpe|A3",
    }),
  )("reads one with %s", async (_, content) => {
    expect((await read(content, COLUMNS)).cells).toEqual(CELLS);
  });

  it("numbers rows as a spreadsheet does, and notes what it leaves out", async () => {
    expect(await read('Sales\nid,note\nA,"x\ny"\n\nB,"5"" disk"\n(2 rows)', { note: "text" })).toMatchObject({
      cells: [["x\ny"], ['5" disk']],
      numbers: [3, 5],
      header_row: 2,
      notes: [
        'Row 6 was left out as a footer: "(2 rows)".',
        "Left out as titles above the header: row 1.",
        "Left out as blank: row 4.",
      ],
    });
  });

  it("keeps a last row that has only its id, and the blanks of a single column", async () => {
    expect((await read(`${CLEAN}\nA4,,`, COLUMNS)).cells.at(-1)).toEqual(["A4", null, null]);
    expect((await read("n\n1,5\n\n2,5\n\n", { n: "number" })).cells).toEqual([["1.5"], [null], ["2.5"]]);
  });

  it("has no rows under a lone header", async () => {
    expect(await read("id,customer,unit_price", COLUMNS)).toMatchObject({ rows: 0, cells: [] });
  });

  it("finds a legacy byte far into the file, and says that it guessed", async () => {
    const late = iconv.encode(`name\n${`${"plain".repeat(20)}\n`.repeat(1500)}Café`, "windows-1252");
    const { cells, notes } = await read(late, { name: "text" });
    expect([cells.at(-1), notes]).toEqual([["Café"], [expect.stringContaining("windows-1252")]]);
  });

  it("guesses other alphabets, and lets a setting overrule the guess but not Unicode", async () => {
    const russian = "Поставка товаров для нового магазина в центре города";
    expect((await read(iconv.encode(`name\n${russian}`, "windows-1251"), { name: "text" })).cells).toEqual([
      [russian],
    ]);
    for (const content of [iconv.encode("name\nŁódź", "windows-1250"), "name\nŁódź"]) {
      expect((await read(content, { name: "text" }, { encoding: "windows-1250" })).cells).toEqual([["Łódź"]]);
    }
  });
});

describe("refusals", () => {
  it.each<[Content, RegExp]>([
    [
      CLEAN.replace("unit_price", "unit prise"),
      /column unit_price.*"id", "customer" and "unit prise"\. Did you mean "unit prise"/,
    ],
    [CLEAN.replace("id", "id,ID"), /Several headers match the column id/],
    [CLEAN.replace("-3", "three"), /Row 3, column unit_price: "three" is not a number/],
    [CLEAN.replace("1200.5", "1,200.5"), /Row 2 has 4 cells, but the header has 3/],
    [CLEAN.replace("Crêpe", "Crêpe,5"), /Row 4 has 4 cells, but row 2 has 3/],
    [CLEAN.replace(",-3", ""), /Row 3 has 2 cells.*"unit_price".*short_rows/],
    [CLEAN.replace("NA", '"NA'), /Row 3 has a quote that is not closed in column 2/],
    [CLEAN.replace("Zoë", '"Zoë').replace("Crêpe", '"Crêpe"'), /Row 2 has a quote that is not closed/],
    [
      CLEAN.replace("1200.5", "$12").replace("-3", "€3"),
      /Row 3, column unit_price: "€3" is in another currency than "\$12" in row 2/,
    ],
    [`${CLEAN}A4,${"x".repeat(1_000_001)},1`, /Row 5 is longer than/],
    [Buffer.concat([Buffer.from(CLEAN), Buffer.from("A4,Caf\xE9,1", "latin1")]), /partly UTF-8/],
    [" \n\n", /empty/],
  ])("names the cause (%#)", async (content, cause) => {
    await expect(read(content, COLUMNS)).rejects.toThrow(cause);
  });

  it("reads short rows when told to", async () => {
    expect((await read(CLEAN.replace(",-3", ""), COLUMNS, { short_rows: "unknown" })).cells[1]).toEqual([
      "A2",
      "NA",
      null,
    ]);
  });

  it("lets the caller's exceptions through", async () => {
    const error = new Error("mine");
    const fail = (): never => {
      throw error;
    };
    await expect(readTable(fileOf(CLEAN), { columns: COLUMNS }, fail)).rejects.toBe(error);
    await expect(readTable({ bytes: 1, open: fail }, { columns: COLUMNS }, () => {})).rejects.toBe(error);
  });
});

describe("chunk boundaries", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "é", "😀", '"', ",", " ", "\n", "\r"), maxLength: 6 });
  const table = fc.array(fc.tuple(cell, cell), { maxLength: 8 });
  const csvOf = (rows: string[][], end: string): string =>
    rows
      .map(
        (cells) =>
          cells.map((text) => (/[", \r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)).join(",") +
          end,
      )
      .join("");
  const ends = fc.constantFrom("\n", "\r\n", "\r");

  it("change nothing for the splitter", () => {
    const property = fc.property(table, ends, fc.integer({ min: 1, max: 9 }), (rows, end, size) => {
      const [text, splitter] = [csvOf(rows, end), new CsvSplitter(",")];
      for (let at = 0; at < text.length; at += size) splitter.write(text.slice(at, at + size));
      splitter.end();
      expect(splitter.rows.map(({ cells }) => cells).filter(({ length }) => length > 1)).toEqual(rows);
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  it("change nothing for a file of several blocks", async () => {
    const encodings = fc.constantFrom("utf-8", "utf-16le");
    const property = fc.asyncProperty(
      table,
      ends,
      encodings,
      fc.integer({ min: 50, max: 70_000 }),
      async (pairs, end, encoding, size) => {
        const rows = Array.from({ length: 400 }, () =>
          pairs.map(([a, b]) => [`a${a}a`, `é${b}`.padEnd(40, "é")]),
        ).flat();
        const content = Buffer.from(csvOf([["x", "y"], ...rows], end), encoding);
        const { cells } = await read(content, { x: "text", y: "text" }, {}, size);
        expect(JSON.stringify(cells)).toBe(JSON.stringify(rows));
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 8 });
  });
});
