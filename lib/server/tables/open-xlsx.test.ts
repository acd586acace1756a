import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { fileOf, preview, read, zipOf } from "@/test/table-files";
import { readTable } from "./read-table";

const FORMATS = ["General", "d\\-mmm\\-yy h:mm", "00000", '0.0" days"', "[$€-407]0.00", '"$"0.00'];

/** One column, `x`, with a row for each cell. A cell's `s` picks from FORMATS. */
function partsOf(cells: string[], properties = ""): Record<string, string> {
  const rows = ['<c t="inlineStr"><is><t>x</t></is></c>', ...cells].map((cell) => `<row>${cell}</row>`);
  const relation = (kind: string, target: string): string =>
    `<Relationship Id="${kind}" Type="x/${kind}" Target="${target}"/>`;
  const each = (write: (code: string, id: number) => string): string =>
    FORMATS.map((code, at) => write(code, 164 + at)).join("");
  return {
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets><sheet name="Data" r:id="worksheet"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${relation("worksheet", "/xl/worksheets/a.xml")}${relation("styles", "styles.xml")}${relation("sharedStrings", "strings.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet>${each((code, id) => `<numFmt numFmtId="${id}" formatCode='${code}'/>`)}<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${each((_, id) => `<xf numFmtId="${id}"/>`)}</cellXfs></styleSheet>`,
    "xl/strings.xml":
      "<sst><si><r><t>R&amp;</t></r><r><t>D_x000A_lab</t></r><rPh><t>guide</t></rPh></si></sst>",
    "xl/worksheets/a.xml": `<x:worksheet><x:sheetData>${rows.join("")}</x:sheetData></x:worksheet>`,
  };
}

const number = (value: number | string, style = 0): string => `<c s="${style}"><v>${value}</v></c>`;

it("reads numbers as Excel shows them, and errors as unknown", async () => {
  const cells = [
    number("0.30000000000000004"),
    number("1.234"),
    number("1.5E-7", 3),
    "<c><f>A2*2</f><v>0.6</v></c>",
    '<c t="e"><v>#DIV/0!</v></c>',
    "<c><f>A2</f></c>",
  ];
  expect(await read(zipOf(partsOf(cells)), { x: "number" }, { decimal: "," })).toMatchObject({
    cells: [["0.3"], ["1.234"], ["0.00000015"], ["0.6"], [null], [null]],
    notes: [expect.stringMatching(/error.*row 6/), expect.stringMatching(/without a value.*row 7/)],
  });
});

it("reads rich text, and the zeros that a format gives a code", async () => {
  const { cells } = await read(zipOf(partsOf(['<c t="s"><v>0</v></c>', number(501, 2)])), { x: "text" });
  expect(cells).toEqual([["R&D\nlab"], ["00501"]]);
});

it.each([
  ["", "2026-03-04T18:00Z"],
  ['date1904="1"', "2030-03-05T18:00Z"],
])("counts days from the workbook's epoch (%s)", async (properties, iso) => {
  const { cells } = await read(zipOf(partsOf([number(46085.75, 1)], properties)), { x: "date" });
  expect(cells).toEqual([[Date.parse(iso)]]);
});

it("sees the currencies that only formats show", async () => {
  await expect(read(zipOf(partsOf([number(1, 4), number(2, 5)])), { x: "number" })).rejects.toThrow(
    /another currency/,
  );
});

it("finds the table among the sheets of another program's workbook", async () => {
  const day = { value: new Date("2026-03-04"), format: "mm/dd/yyyy" };
  const workbook = await writeExcelFile([
    { sheet: "Notes", data: [["Read me"]] },
    {
      sheet: "Sales",
      data: [
        ["Sales"],
        [],
        [null, "Day", "Paid", "Amount"],
        [null, day, true, 5],
        [null, day, false, 7],
        [null, "Total", null, 12],
      ],
    },
  ]).toBuffer();
  expect(await read(workbook, { day: "date", paid: "boolean", amount: "number" })).toMatchObject({
    sheet: "Sales",
    numbers: [4, 5],
    cells: [
      [day.value.getTime(), true, "5"],
      [day.value.getTime(), false, "7"],
    ],
  });
  expect(await preview(workbook)).toMatchObject({
    reading: { sheet: "Notes" },
    problems: [{ setting: "sheet", choices: ["Notes", "Sales"] }],
  });
  await expect(read(workbook, { day: "date" }, { sheet: "Sale" })).rejects.toThrow(/no sheet "Sale"/);
});

it("refuses zip bombs, honest or not, and archives that are cut short or are no workbook", async () => {
  const parts = partsOf([number(1)]);
  await expect(read(zipOf(parts, 2 ** 31), { x: "number" })).rejects.toThrow(/unpacks to more than 1024 MB/);
  await expect(read(zipOf(parts, 10), { x: "number" })).rejects.toThrow(/damaged/);
  await expect(read(zipOf(parts).subarray(0, 500), { x: "number" })).rejects.toThrow(/cut short/);
  await expect(read(zipOf({ "a.csv": "x\n1" }), { x: "number" })).rejects.toThrow(/not an XLSX workbook/);
});

it("closes a large file each time it opens it, and lets its failure through", async () => {
  const file = fileOf(
    zipOf({ ...partsOf([number(1)]), "xl/media/a": randomBytes(2_300_000).toString("base64") }),
  );
  const error = new Error("the disk failed");
  let [opened, closed, failsAt] = [0, 0, Infinity];
  async function* open(): AsyncGenerator<Uint8Array> {
    try {
      if (++opened === failsAt) throw error;
      yield* file.open();
    } finally {
      closed++;
    }
  }
  const run = (): Promise<unknown> => readTable({ ...file, open }, { columns: { x: "number" } }, () => {});
  expect(await run()).toMatchObject({ ok: true, value: { rows: 1 } });
  await expect.poll(() => closed).toBe(opened);
  const opensInOneRun = opened;
  for (const nth of [3, opensInOneRun]) {
    failsAt = opened + nth;
    await expect(run()).rejects.toBe(error);
  }
});
