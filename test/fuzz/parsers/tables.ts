import { deepStrictEqual } from "node:assert";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { parseBoolean } from "@/lib/domain/table/parse-boolean";
import { parseDate } from "@/lib/domain/table/parse-date";
import { parseNumber } from "@/lib/domain/table/parse-number";
import { invoices, SHIPMENTS } from "@/lib/server/sample/sample-datasets";
import { CsvSplitter } from "@/lib/server/tables/csv-splitter";
import { JsonWalker } from "@/lib/server/tables/json-walker";
import { previewTable } from "@/lib/server/tables/preview-table";
import { Unreadable } from "@/lib/domain/table/problem";
import { fileOf, zipOf } from "@/test/table-files";
import { breakBytes } from "../break-text";
import type { Chance } from "../chance";
import { isValue, mutated, mutatedJson, ofText, type Target } from "./target";

const DELIMITED = [
  SHIPMENTS,
  invoices(6),
  'sep=;\nSales, March\n\nDay;Net;Paid\r\n01.02.2026;"1.234,50 €";ja\r\n13.02.2026;(7,00);nein\r\nTotal;1.227,50;\r\n',
  'when\tnote\tshare\n2026-03-29 02:30\t"a ""b""\nc"\t12%\n4 Mar 26 3:05 PM\tÆble\t1e-3\n',
];
const RECORDS = [
  '{"count":2,"data":[{"id":1,"at":"2026-03-04T10:00:00+01:00","who":{"name":"é"}},{"id":2.50,"tags":[true,null]}]}',
  '{"id":1,"net":"1,5"}\n{"id":-2e3,"net":null,"note":"\\u00e9\\n"}\n',
];
const relation = (kind: string, target: string): string =>
  `<Relationship Id="${kind}" Type="x/${kind}" Target="${target}"/>`;
const WORKBOOK = {
  "xl/workbook.xml":
    '<workbook><workbookPr date1904="0"/><sheets><sheet name="Data" r:id="worksheet"/></sheets></workbook>',
  "xl/_rels/workbook.xml.rels": `<Relationships>${relation("worksheet", "worksheets/a.xml")}${relation("styles", "styles.xml")}${relation("sharedStrings", "strings.xml")}</Relationships>`,
  "xl/styles.xml":
    '<styleSheet><numFmt numFmtId="164" formatCode="[$€-407]0.00"/><cellXfs><xf numFmtId="164"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  "xl/strings.xml": "<sst><si><t>Net</t></si><si><r><t>D_x0061_y</t></r></si></sst>",
  "xl/worksheets/a.xml":
    '<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row r="3"><c r="A3" s="0"><f>1+1</f><v>2.5</v></c><c r="B3" s="1"><v>46085.75</v></c><c t="inlineStr"><is><t>x</t></is></c></row></sheetData></worksheet>',
};
const CELLS = [
  "-1,234.50",
  "(€ 1.234,5)",
  "12 %",
  "1.5E-7",
  "1'000 CHF",
  "2026-03-04T15:30:00.5+01:00",
  "4 March 2026 3:05 pm",
  "01/02/26",
  "Yes",
];
/** Spaces before a quote and CR CR LF are read more kindly than the reference does, and have their own tests. */
const CSV = fc.string({
  unit: fc.constantFrom("a", "é", ",", ",", '"', '""', ',"', '",', "\n", "\r\n"),
  maxLength: 12,
});

function ofFile(inputs: number, make: (chance: Chance) => Buffer): Target {
  return {
    inputs,
    next(chance) {
      const input = make(chance);
      const settings = chance.percent(30) ? { time_zone: "Europe/Paris" } : {};
      return { input, read: async () => isValue(await previewTable(fileOf(input), settings)) };
    },
  };
}

/** Undefined if it throws that kind of error. */
function unless<Value>(
  kind: abstract new (...given: never[]) => Error,
  read: () => Value,
): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof kind) return undefined;
    throw error;
  }
}

function feed(reader: CsvSplitter | JsonWalker, text: string, chance: Chance): true {
  const characters = Array.from(text);
  const cut = chance.int(0, characters.length);
  for (const piece of [characters.slice(0, cut), characters.slice(cut)]) reader.write(piece.join(""));
  reader.end();
  return true;
}

function splitsAsReference(text: string, chance: Chance): boolean {
  const filled = (rows: unknown[][]): unknown[][] => rows.filter((cells) => cells.some(Boolean));
  const splitter = new CsvSplitter(",");
  const isRead = unless(Unreadable, () => feed(splitter, text, chance));
  const reference = unless(Error, () =>
    parse(text, { relax_column_count: true, record_delimiter: ["\r\n", "\n"] }),
  );
  if (reference)
    deepStrictEqual(isRead && filled(splitter.rows.map(({ cells }) => cells)), filled(reference));
  return isRead === true;
}

/** It takes several values in a row, and refuses repeated keys and great depth. Otherwise the two agree. */
function walksAsReference(text: string, chance: Chance): boolean {
  const walker = new JsonWalker("jsonl");
  const isOne = unless(Unreadable, () => feed(walker, text, chance)) === true && walker.records.length === 1;
  const isJson = unless(SyntaxError, () => [JSON.parse(text)]) !== undefined;
  if (isOne) deepStrictEqual(isJson, true);
  return isOne;
}

export const TABLE_TARGETS: Record<string, Target> = {
  "CSV, against csv-parse": ofText(200, [], splitsAsReference, (chance) => chance.draw(CSV)),
  "streamed JSON, against JSON.parse": ofText(100, RECORDS.slice(0, 1), walksAsReference),
  "delimited files": ofFile(40, (chance) => Buffer.from(mutated(chance, DELIMITED))),
  "encodings of files": ofFile(15, (chance) =>
    breakBytes(
      chance,
      Buffer.from(chance.pick(DELIMITED), chance.pick(["utf8", "latin1", "utf16le"] as const)),
    ),
  ),
  "JSON files": ofFile(30, (chance) => Buffer.from(mutatedJson(chance, RECORDS))),
  "parts of workbooks": ofFile(20, (chance) => {
    const [path, xml] = chance.pick(Object.entries(WORKBOOK));
    return zipOf({ ...WORKBOOK, [path]: mutated(chance, [xml]) });
  }),
  "zip archives": ofFile(20, (chance) => breakBytes(chance, zipOf(WORKBOOK))),
  cells: ofText(300, CELLS, (text) => {
    const [number, date] = [parseNumber(text), parseDate(text)];
    if (typeof number === "string") deepStrictEqual(/^-?\d+(\.\d+)?$/.test(number), true);
    if (typeof date?.day === "number") new Date(date.day + date.timeMs - (date.offsetMs ?? 0)).toISOString();
    return (number ?? date ?? parseBoolean(text)) !== undefined;
  }),
};
