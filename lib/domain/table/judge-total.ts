import { parseNumber } from "./parse-number";
import type { Agreement } from "./running-sums";
import { hasTotalWord, totalLabel } from "./total-label";
import { isUnknownValue } from "./unknown-cell";
import { isFilled, textOf, type Written, type WrittenRow } from "./written";

/** `doubtful` needs a setting. `odd` is data that is worth a note. */
export type Verdict = "data" | "odd" | "doubtful" | "totals";

export interface Suspect {
  cells: Written[];
  /** Those of the row of data before it, if there is one. */
  above: Written[];
  agreement: Agreement;
  isLast: boolean;
  followsTotals: boolean;
}

function isWord(cell: Written | undefined): boolean {
  return cell !== undefined && !isUnknownValue(textOf(cell)) && parseNumber(cell) === undefined;
}

/** How many of the ids, names and dates that the row above has are blank in this one. */
function gapsIn({ cells, above }: Suspect): number {
  if (above.length === 0) return cells.filter((cell) => !isFilled(cell)).length;
  return above.filter((cell, at) => !isFilled(cells[at]) && (at === 0 ? isFilled(cell) : isWord(cell)))
    .length;
}

function judgeUnlabelled(suspect: Suspect): Verdict {
  const { cells, isLast, agreement } = suspect;
  const { numbers, sums, rows } = agreement;
  if (sums === 0) return "data";
  const gaps = gapsIn(suspect);
  if (gaps === 0 || cells.some(isWord)) {
    // Its label may be in a language that is not listed.
    const isStriking = sums === numbers && rows > 1 && (gaps > 0 || (rows > 4 && sums > 1));
    return isLast && isStriking ? "doubtful" : "data";
  }
  if (isLast) return rows > 1 && sums * 2 >= numbers ? "totals" : "doubtful";
  if (rows < 2 || sums < numbers) return "data";
  return sums > 1 || gaps > 1 ? "totals" : "doubtful";
}

function judgeLabelled(suspect: Suspect, labelAt: number): Verdict {
  const { cells, above, isLast, followsTotals, agreement } = suspect;
  const { numbers, sums, rows } = agreement;
  const { strength, rest } = totalLabel(cells[labelAt]);
  const hasGaps = gapsIn(suspect) > 0 || cells.length < above.length;
  // A subtotal may repeat the name of its group, but has no id or date of its own.
  const isOwn = (cell: Written, at: number): boolean => isFilled(cell) && textOf(cell) !== textOf(above[at]);
  const hasId = cells.slice(0, labelAt).some(isOwn);
  const hasWords = cells.some((cell, at) => at > labelAt && isOwn(cell, at) && isWord(cell));

  if (strength === "certain" && !hasId) return "totals";
  if (hasId) return sums === numbers && rows > 1 && sums > 0 && (isLast || hasGaps) ? "doubtful" : "data";
  if (hasWords) {
    if (strength === "plain" && sums > 1 && rows > 1) return "totals";
    const isSuspect = strength === "plain" ? sums > 0 || (isLast && hasGaps) : sums > 0 && sums === numbers;
    return isSuspect && rows > 1 ? "doubtful" : "data";
  }

  const leads = !cells.slice(0, labelAt).some(isFilled);
  if (strength === "plain") {
    if (sums > 0) return rows > 1 || isLast || hasGaps || !leads ? "totals" : "doubtful";
    if (!leads) return "data";
    return hasGaps ? "totals" : isLast ? "doubtful" : "odd";
  }
  if (sums > 0) {
    const namesGroup = above.some((cell) => isWord(cell) && textOf(cell) === rest);
    return hasGaps || namesGroup || (sums > 1 && rows > 1)
      ? "totals"
      : rows > 1 || isLast
        ? "doubtful"
        : "data";
  }
  if (followsTotals && rest === "") return "totals";
  return isLast && hasGaps ? "doubtful" : "data";
}

/** Whether a row has a total's look. Asked of every row, so it is quick and errs towards yes. */
export function mayBeTotal({ cells }: WrittenRow): boolean {
  return !isFilled(cells[0]) || cells.some(hasTotalWord);
}

/** Weighs a row's label, its gaps and its sums: no one of them tells a total from a customer called Total. */
export function judgeTotal(suspect: Suspect): Verdict {
  const labelAt = suspect.cells.findIndex(hasTotalWord);
  return labelAt < 0 ? judgeUnlabelled(suspect) : judgeLabelled(suspect, labelAt);
}
