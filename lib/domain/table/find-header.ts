import type { ColumnType } from "@/lib/contracts/table";
import { bindColumns } from "./bind-columns";
import { headerKey } from "./column-names";
import { parseDate } from "./parse-date";
import { parseNumber } from "./parse-number";
import { commonestWidth, extentOf, filledTexts, textOf, type WrittenRow } from "./written";

/** A year is as likely to head a column as to fill one. */
function isValue(text: string): boolean {
  return !/^(?:19|20)\d\d$/.test(text) && (parseNumber(text) ?? parseDate(text)) !== undefined;
}

/** The first row of words that spans the table. Titles are narrower, or hold a label and its value. */
function guessHeader(top: readonly WrittenRow[]): WrittenRow | undefined {
  const extents = top.map(extentOf);
  const width = commonestWidth(extents);
  let fullest: WrittenRow | undefined;

  for (const [at, row] of top.entries()) {
    const texts = filledTexts(row);
    const spans = extentOf(row) >= width && texts.length * 2 >= width;
    const next = top[at + 1];
    const standsApart = next !== undefined && next.number > row.number + 1;
    if (/^#\s|:$/.test(texts[0] ?? "")) continue;
    if (texts.some(isValue)) {
      if (spans && !standsApart) return fullest ?? row;
    } else if (spans && (width > 1 || !standsApart)) {
      const isTitle =
        next && texts.length < filledTexts(next).length && isFullHeader(next) && textOf(row.cells[0]) !== "";
      if (!isTitle) return row;
    } else if (texts.length > (fullest ? filledTexts(fullest).length : 1)) fullest = row;
  }
  return fullest ?? top[0];
}

function isFullHeader(row: WrittenRow): boolean {
  const texts = filledTexts(row);
  return texts.length === extentOf(row) && texts.every((text) => !/\d/.test(text));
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
