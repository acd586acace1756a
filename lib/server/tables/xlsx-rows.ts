import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Notes } from "@/lib/domain/table/notes";
import { textOf, type Written, type WrittenRow } from "@/lib/domain/table/written";
import { counted } from "@/lib/domain/text/phrases";
import { drained, rowTooLong, rowTooWide, setCell } from "./sheet";
import { numberCell, type NumberStyle } from "./xlsx-number";
import { type Attributes, RichText, xmlReader } from "./xml-reader";
import { damagedWorkbook } from "./zip-archive";

/** What the sheets of a workbook share. */
export interface Shared {
  strings: string[];
  styles: NumberStyle[];
  is1904: boolean;
}

/** Twice what Excel allows. It bounds the blank rows that a sheet can claim. */
const LAST_ROW = 2 ** 21;

/** "C7" is 2. */
function columnIndex(reference: string): number {
  let index = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) index = index * 26 + reference.charCodeAt(at) - 64;
  return index - 1;
}

function cellOf({ t: type, s: style }: Attributes, stored: string, shared: Shared): Written {
  if (stored === "") return "";
  switch (type) {
    case "s": {
      const text = shared.strings[Number(stored)];
      if (text === undefined) throw damagedWorkbook("a cell's text is missing");
      return text;
    }
    case "b":
      return stored === "1" || stored === "true" ? "true" : "false";
    case "e":
      return "#N/A";
    case "n":
    case undefined:
      return numberCell(stored, shared.styles[Number(style ?? 0)], shared.is1904);
    default:
      return stored;
  }
}

export async function* xlsxRows(
  xml: AsyncIterable<string>,
  shared: Shared,
  notes: Notes,
): AsyncGenerator<WrittenRow[]> {
  const rows: WrittenRow[] = [];
  const inline = new RichText();
  let row: WrittenRow = { number: 0, cells: [] };
  let cell: Attributes = {};
  let stored: string | undefined;
  let [column, chars, isFormula, isInData] = [-1, 0, false, false];

  function openRow({ r, hidden }: Attributes): void {
    const number = r === undefined ? row.number + 1 : Number(r);
    if (number > LAST_ROW) throw damagedWorkbook(`it has more than ${counted(LAST_ROW, "row")}`);
    if (!(Number.isInteger(number) && number > row.number))
      throw damagedWorkbook("its rows are out of order");
    [row, column, chars] = [{ number, cells: [] }, -1, 0];
    if (hidden === "1" || hidden === "true")
      notes.addRow(number, "Hidden in the sheet, and read like any other");
  }

  function closeCell(): void {
    column = cell.r === undefined ? column + 1 : columnIndex(cell.r);
    let written = cellOf(cell, cell.t === "inlineStr" ? inline.take() : (stored ?? ""), shared);
    if (cell.t === "e") notes.addRow(row.number, "Cells with an error were read as unknown");
    if (isFormula && !stored && cell.t !== "str") {
      notes.addRow(row.number, "Formulas that were saved without a value were read as unknown");
      written = "#N/A";
    }
    if (written === "") return;
    if (column < 0 || column >= REPORT_LIMITS.fileColumns) throw rowTooWide(row.number);
    chars += textOf(written).length;
    if (chars > REPORT_LIMITS.rowChars) throw rowTooLong(row.number);
    setCell(row.cells, column, written);
  }

  const reader = xmlReader({
    open(name, attributes) {
      if (name === "c") [cell, stored, isFormula] = [attributes, undefined, false];
      else if (name === "row" && isInData) openRow(attributes);
      else if (name === "f") isFormula = true;
      else if (name === "sheetData") isInData = true;
      else inline.open(name);
    },
    close(name, text) {
      if (name === "sheetData") isInData = false;
      if (!isInData) return;
      if (name === "v") stored = text;
      else if (name === "c") closeCell();
      else if (name === "row" && row.cells.length > 0) rows.push(row);
      else inline.close(name, text);
    },
  });
  for await (const piece of xml) yield* drained(rows, () => reader.write(piece));
  reader.end();
}
