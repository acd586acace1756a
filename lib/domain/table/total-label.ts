import { textOf, type Written } from "./written";

const ONLY_TOTALS =
  "grand[ -]?totals?|sub[ -]?totals?|totals|(?:gesamt|zwischen|end)summe|gesamtergebnis|sous[ -]total|total g[ée]n[ée]ral|total geral|(?:sub|eind)totaal|合計|合计|总计|総計|小計|小计";
const ALSO_NAMES =
  "total[et]?|totaal|totaux|sum|summe|summa|suma|somme|gesamt|insgesamt|ergebnis|razem|celkem|итого|всего|σ|∑";
const WORD = `(?:${ONLY_TOTALS}|${ALSO_NAMES})`;

const CERTAIN = new RegExp(`^(?:${ONLY_TOTALS}|${WORD} ?:)$`, "i");
const PLAIN = new RegExp(`^${WORD}(?: \\(.*\\))?:?$`, "i");
const LEADING = new RegExp(`^(?:${WORD}(?:[ :]+|$)|(?:average|mean|overall|all):?$)`, "i");
const TRAILING = new RegExp(`[ -]${WORD}:?$`, "i");

export interface TotalLabel {
  /** "Grand total" is certain; "Total" is plain, and also a company; "Total North" and "Average" are loose. */
  strength: "certain" | "plain" | "loose";
  /** What is left without the word, such as "North". */
  rest: string;
}

/** Asked of every cell, so numbers, dates and ids are turned away before any pattern is tried. */
export function hasTotalWord(cell: Written): boolean {
  if (typeof cell !== "string" || cell.length > 80) return false;
  const last = cell.charCodeAt(cell.length - 1);
  if (last >= 48 && last <= 57) return cell.charCodeAt(0) > 57 && cell.includes(" ") && LEADING.test(cell);
  const text = cell.trim();
  return LEADING.test(text) || (/[ -]/.test(text) && TRAILING.test(text));
}

export function totalLabel(cell: Written | undefined): TotalLabel {
  const text = textOf(cell);
  const strength = CERTAIN.test(text) ? "certain" : PLAIN.test(text) ? "plain" : "loose";
  return { strength, rest: text.replace(LEADING, "").replace(TRAILING, "") };
}
