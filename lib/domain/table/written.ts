/** A cell before it has a type. A number of JSON or of a workbook is marked, as no locale can change it. */
export type Written = string | { number: string; currency?: string };

export interface WrittenRow {
  number: number;
  cells: Written[];
}

const isVisible = (code: number): boolean => code > 32 && code < 127;

export function textOf(cell: Written | undefined): string {
  if (cell === undefined) return "";
  if (typeof cell !== "string") return cell.number;
  // Asked several times of every cell, and looking is much quicker than `trim`.
  const isTrim = cell !== "" && isVisible(cell.charCodeAt(0)) && isVisible(cell.charCodeAt(cell.length - 1));
  return isTrim ? cell : cell.trim();
}

export function isFilled(cell: Written | undefined): boolean {
  return textOf(cell) !== "";
}

export function filledTexts({ cells }: WrittenRow): string[] {
  return cells.map(textOf).filter((text) => text !== "");
}

/** How many cells a row has without the blank ones at its end. */
export function extentOf({ cells }: WrittenRow): number {
  return cells.findLastIndex(isFilled) + 1;
}

/** The width that most rows have, among those of several cells. The greater wins a tie. */
export function commonestWidth(widths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) if (width > 1) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 1;
}

/** V8 keeps a substring of 13 characters or more as a view, which would keep its whole chunk alive. */
export function detached(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1);
}
