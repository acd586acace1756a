import { parseNumber } from "./parse-number";
import type { Agreement } from "./running-sums";
import { isUnknownValue } from "./unknown-cell";
import { isFilled, textOf, type Written, type WrittenRow } from "./written";

const ONLY_TOTALS =
  "grand[ -]?totals?|sub[ -]?totals?|totals|(?:gesamt|zwischen|end)summe|gesamtergebnis|sous[ -]total|total g[ée]n[ée]ral|total geral|(?:sub|eind)totaal|合計|合计|总计|総計|小計|小计";
const ALSO_NAMES =
  "total[et]?|totaal|totaux|sum|summe|summa|suma|somme|gesamt|insgesamt|ergebnis|razem|celkem|итого|всего|σ|∑";
const WORD = `(?:${ONLY_TOTALS}|${ALSO_NAMES})`;

const CERTAIN = new RegExp(`^(?:(?:${ONLY_TOTALS}):?|${WORD} ?:)$`, "iu");
const PLAIN = new RegExp(`^${WORD}(?: \\(.*\\))?:?$`, "iu");
const WITHIN = new RegExp(`^${WORD}[ :]|[ -]${WORD}:?$|^${WORD}:?$|^(?:average|mean|overall|all):?$`, "iu");

export function hasTotalWord(cell: Written): boolean {
  return typeof cell === "string" && cell.length <= 80 && WITHIN.test(cell.trim());
}

/** `doubtful` is asked about in the last row. Elsewhere it is kept, with a note. */
export type Verdict = "data" | "totals" | "doubtful";

export interface Suspect {
  row: WrittenRow;
  /** The row of data before it. */
  previous: WrittenRow | undefined;
  agreement: Agreement;
  isLast: boolean;
  followsTotals: boolean;
}

function isWord(cell: Written | undefined): boolean {
  return cell !== undefined && !isUnknownValue(textOf(cell)) && parseNumber(cell) === undefined;
}

/** Whether a row has a total's look. Asked of every row, so it is quick and errs towards yes. */
export function mayBeTotal({ cells }: WrittenRow): boolean {
  return !isFilled(cells[0]) || cells.some(hasTotalWord);
}

/** Weighs a row's label, its gaps and its sums: no one of them tells a total from a customer called Total. */
export function judgeTotal({ row, previous, agreement, isLast, followsTotals }: Suspect): Verdict {
  const { cells } = row;
  const above = previous?.cells ?? [];
  const { numbers, sums, rows } = agreement;
  const labelAt = cells.findIndex(hasTotalWord);
  const label = textOf(cells[labelAt]);
  /** Words of its own, such as an id or a date. A subtotal may repeat the name of its group. */
  const ownWords = cells.filter(
    (cell, at) => at !== labelAt && isWord(cell) && textOf(cell) !== textOf(above[at]),
  ).length;
  const lacksWords = above.some((cell, at) => isWord(cell) && !isFilled(cells[at]));
  const hasGaps =
    lacksWords || (above.length > 0 ? isFilled(above[0]) && !isFilled(cells[0]) : !cells.every(isFilled));
  const allAddUp = sums > 0 && sums === numbers;

  if (labelAt < 0) {
    if (hasGaps && !cells.some(isWord) && sums > 0) {
      const isSure = rows > 1 && (isLast ? sums * 2 >= numbers : allAddUp && sums > 1);
      return isSure ? "totals" : "doubtful";
    }
    return isLast && allAddUp && rows > 1 && (lacksWords || (rows > 4 && sums > 1)) ? "doubtful" : "data";
  }

  if (ownWords > 0)
    return (allAddUp && rows > 1) || (isLast && labelAt === 0 && PLAIN.test(label) && hasGaps)
      ? "doubtful"
      : "data";
  if (CERTAIN.test(label)) return "totals";
  if (PLAIN.test(label)) {
    if (sums > 0 || (hasGaps && !cells.slice(0, labelAt).some(isFilled))) return "totals";
    return cells.slice(0, labelAt).some(isFilled) ? "data" : "doubtful";
  }
  const namesGroup = above.some((cell) => isWord(cell) && label.includes(textOf(cell)));
  if (sums > 0)
    return hasGaps || (namesGroup && label !== textOf(above[labelAt])) || (sums > 1 && rows > 1)
      ? "totals"
      : "doubtful";
  if (followsTotals && /^(?:average|mean)/i.test(label)) return "totals";
  return isLast && hasGaps ? "doubtful" : "data";
}
