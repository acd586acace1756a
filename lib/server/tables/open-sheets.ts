import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { TableSettings } from "@/lib/contracts/table";
import { fileProblem, Unreadable } from "@/lib/domain/table/problem";
import { openCsv } from "./open-csv";
import { openJson } from "./open-json";
import { openXlsx } from "./open-xlsx";
import type { Sheet } from "./sheet";
import { firstBlock, type TableFile } from "./table-file";
import { openText, type TextFile } from "./text-file";

/** By their first bytes, in hex. */
const OTHER_FORMATS = [
  ["255044462d", "a PDF"],
  ["d0cf11e0", "an old Excel workbook (.xls), or one with a password"],
  ["1f8b", "compressed with gzip"],
  ["50415231", "Parquet"],
  ["89504e47", "an image"],
  ["ffd8ff", "an image"],
] as const;

/** `[Order ID],[Amount]` is a header, not JSON. */
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:[{["]|\]\s*$|[-\d][\d.]*\s*,))/;
const WRAPPED_JSON = /^(?:(?:```|\/\/|#).*\r?\n){1,20}(?:\[\s*)?\{\s*"/;
const MARKUP_START = /^\s*<(?:\?xml|!doctype|html|table)/i;

function noTable(what: string): Unreadable {
  return new Unreadable(
    fileProblem(`The file is ${what}. Save the table as CSV, TSV, XLSX, JSON or JSON Lines.`),
  );
}

async function startOf(text: TextFile): Promise<string> {
  for await (const piece of text.read()) return piece;
  return "";
}

function isBinary(start: string): boolean {
  return (start.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2 + start.length / 20;
}

/** Tells the format from the content. */
export async function openSheets(file: TableFile, settings: TableSettings): Promise<Sheet[]> {
  if (file.bytes > REPORT_LIMITS.fileBytes) {
    throw new Unreadable(fileProblem(`The file is larger than ${REPORT_LIMITS.fileBytes / 1024 / 1024} MB.`));
  }
  const head = await firstBlock(file);
  const signature = head.toString("hex", 0, 8);
  if (signature.startsWith("504b0304")) return openXlsx(file);
  const other = OTHER_FORMATS.find(([magic]) => signature.startsWith(magic));
  if (other) throw noTable(other[1]);

  const text = await openText(file, head, settings.encoding);
  const start = await startOf(text);
  if (isBinary(start)) throw noTable("not text");
  if (MARKUP_START.test(start)) throw noTable("HTML or XML");
  if (WRAPPED_JSON.test(start)) throw noTable("JSON with a comment or a code fence before it");
  return JSON_START.test(start) ? openJson(text) : [openCsv(text, start, settings.delimiter)];
}
