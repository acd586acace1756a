import type { Coverage } from "@/lib/contracts/source";
import { restsOnPartialSource, type ShownFigure } from "./shown-figure";

/** How much of the bar stands for rows that nobody has counted. It is drawn with no end. */
const OPEN_END = 0.25;

/** Shares of the bar, which add up to 1. */
export interface CoverageParts {
  known: number;
  unknown: number;
  unseen: number;
  /** Rows of the source that were not seen. Null if nobody knows how many there are. */
  unseenRows: number | null;
}

function unseenPart(figure: ShownFigure, source?: Coverage): Pick<CoverageParts, "unseen" | "unseenRows"> {
  if (!restsOnPartialSource(figure)) return { unseen: 0, unseenRows: 0 };
  const { seen = null, expected = null } = source?.status === "partial" ? source : {};
  if (seen === null || expected === null || expected <= seen) return { unseen: OPEN_END, unseenRows: null };
  return { unseen: (expected - seen) / expected, unseenRows: expected - seen };
}

/** Null if the rows could not be counted. `source` is the coverage of the measure's own table. */
export function coverageParts(figure: ShownFigure, source?: Coverage): CoverageParts | null {
  const { known_rows, total_rows } = figure;
  if (known_rows === null || total_rows === null) return null;
  const { unseen, unseenRows } = unseenPart(figure, source);
  if (total_rows === 0)
    return { known: unseen > 0 ? 0 : 1, unknown: 0, unseen: unseen > 0 ? 1 : 0, unseenRows };
  const perRow = (1 - unseen) / total_rows;
  return { known: known_rows * perRow, unknown: (total_rows - known_rows) * perRow, unseen, unseenRows };
}
