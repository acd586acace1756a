import { gzipSync } from "node:zlib";
import { zipOf } from "@/test/table-files";
import { type Excess, many, nested } from "./excess";

const MIB = 1024 ** 2;
const HEAD = "From: a@example.com\nDate: Mon, 7 Jan 2030 10:00:00 +0100\n";

const sentTo =
  (to: string, headers = {}) =>
  (body: Excess["body"], says: RegExp): Excess => ({ to, headers, body, says });
const table = sentTo("POST /files");
const material = sentTo("POST /materials/files");
const traces = sentTo("POST /collections/c/imports");
const spans = sentTo("POST /collections/c/v1/traces");
const packedSpans = sentTo("POST /collections/c/v1/traces", { "content-encoding": "gzip" });
const html = (text: string): string => `${HEAD}Content-Type: text/html\n\n${text}`;
const multipart = (boundary: number): string =>
  `Content-Type: multipart/mixed; boundary=b${boundary}x\n\n--b${boundary}x\n`;

function workbook(sheet: string, claimedBytes?: number): Buffer {
  const parts = {
    "xl/workbook.xml": '<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<r><Relationship Id="a" Type="x/worksheet" Target="worksheets/a.xml"/></r>',
    "xl/worksheets/a.xml": `<worksheet><sheetData>${sheet}</sheetData></worksheet>`,
  };
  return zipOf(parts, claimedBytes);
}

export const FILES: Record<string, Excess> = {
  "a table's size": table(() => 200 * MIB + 1, /over 200 MiB/),
  columns: table(() => `${many(1001, (index) => `c${index}`).join(",")}\n`, /1,000 columns/),
  "a row's length": table(() => `"${"a".repeat(2e6)}`, /1,000,000 characters/),
  "a JSON file's nesting": table(() => nested(100_000), /64 levels/),
  "a JSON file's arrays": table(
    () => Object.fromEntries(many(101, (index) => [`a${index}`, [{ a: 1 }]])),
    /100 arrays/,
  ),
  "a sheet, unpacked": table(() => workbook("<row/>", 2048 * MIB), /more than 1,?024 MB/),
  "a sheet that unpacks to more than it declares": table(
    () => workbook("<row/>".repeat(1e6), 1000),
    /too many bytes/,
  ),
  "a sheet's rows": table(() => workbook('<row r="9999999"><c><v>1</v></c></row>'), /2,097,152 rows/),
  "a material's size": material(() => 10 * MIB + 1, /over 10 MiB/),
  "a material's text": material(() => "word\n".repeat(40_001), /200,000 characters/),
  "a mail's lines": material(() => HEAD + "\n".repeat(500_001), /500,000 lines/),
  "a mail's headers": material(() => `${HEAD}X: ${"a".repeat(300_000)}\n\nText`, /256 KiB/),
  "a mail's recipients": material(
    () => `${HEAD}To: ${many(201, (n) => `a${n}@example.com`).join(",")}\n\nText`,
    /limit is 200/,
  ),
  "a mail's parts": material(() => HEAD + multipart(0) + "\na\n--b0x\n".repeat(501), /500 parts/),
  "a mail's nesting": material(() => HEAD + many(30, multipart).join(""), /20 deep/),
  "HTML's tags": material(() => html("<br>".repeat(50_001)), /50,000 tags/),
  "HTML's nesting": material(() => html("<b>".repeat(10_000)), /200 deep/),
  "a trace file's size": traces(() => 256 * MIB + 1, /over 256 MiB/),
  "a trace file's damaged lines": traces(() => `{}\n${"x\n".repeat(500_000)}`, /10,000 lines/),
  "a trace file's blank lines": traces(() => `${"\n".repeat(500_000)}x`, /no known format/),
  "an export's size": spans(() => 8 * MIB + 1, /8 MiB/),
  // Members of gzip follow each other, so this is a gibibyte.
  "an export, unpacked": packedSpans(
    () => Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MIB, " ")))),
    /8 MiB/,
  ),
  "an export's values": spans(() => nested(1e6), /500,000 values/),
  "an export's spans": spans(
    () => ({ resourceSpans: [{ scopeSpans: [{ spans: many(10_001, () => ({})) }] }] }),
    /10,000 spans/,
  ),
};
