import type { ColumnType } from "@/lib/contracts/table";
import { bindColumns } from "./bind-columns";
import { headerKey } from "./column-names";
import { parseDate } from "./parse-date";
import { parseNumber } from "./parse-number";
import { commonestWidth, extentOf, filledTexts, isFilled, textOf, type WrittenRow } from "./written";

/** A year is as likely to head a column as to fill one. */
function isValue(text: string): boolean {
  return !/^(?:19|20)\d\d$/.test(text) && (parseNumber(text) ?? parseDate(text)) !== undefined;
}

function isWords(row: WrittenRow | undefined): boolean {
  return row !== undefined && !filledTexts(row).some(isValue);
}

/** Words that reach across the table may still be a title, if a fuller row of words follows. */
function isTitle(row: WrittenRow, next: WrittenRow | undefined): boolean {
  const texts = filledTexts(row);
  if (!next || !isWords(next) || !isFilled(row.cells[0])) return false;
  const below = filledTexts(next);
  return /^#\s|:$/.test(texts[0] ?? "") || (below.length > texts.length && !/\d/.test(below.join()));
}

/** The first row of words that spans the table. Titles are narrower, or hold a label and its value. */
function guessHeader(top: readonly WrittenRow[]): WrittenRow | undefined {
  const width = commonestWidth(top.map(extentOf));
  let fullest: WrittenRow | undefined;

  for (const [at, row] of top.entries()) {
    const texts = filledTexts(row);
    const spans = extentOf(row) >= width && texts.length * 2 >= width;
    const next = top[at + 1];
    const standsApart = next !== undefined && next.number > row.number + 1;
    const isLabel = texts[0]?.endsWith(":") === true;
    if (!isWords(row)) {
      if (spans && !standsApart && !isLabel) return fullest ?? row;
    } else if (spans) {
      if (width === 1 ? !(standsApart && isWords(next)) : !isTitle(row, next)) return row;
    } else if (!isLabel && texts.length > (fullest ? filledTexts(fullest).length : 1)) fullest = row;
  }
  return fullest ?? top[0];
}

/** Among the first rows that are not blank. Declared columns overrule the look of the rows. */
export function findHeader(
  top: readonly WrittenRow[],
  declared: Record<string, ColumnType>,
): WrittenRow | undefined {
  const guess = guessHeader(top);
  if (!guess || bindColumns(guess.cells.map(textOf), declared).problems.length === 0) return guess;

  const wanted = new Set(Object.keys(declared).map(headerKey));
  const matches = (row: WrittenRow): number =>
    new Set(
      filledTexts(row)
        .map(headerKey)
        .filter((key) => wanted.has(key)),
    ).size;
  return top.reduce((best, row) => (matches(row) > matches(best) ? row : best), guess);
}
