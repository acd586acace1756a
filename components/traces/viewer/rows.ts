import { type Entry, relationOf, type Timeline } from "./timeline";

/** How many events show on each side of one that is of interest. */
const CONTEXT = 2;
/** How many more show at each end of a fold that is opened. */
const UNFOLDED = 10;

export interface Fold {
  kind: "fold";
  /** The positions of the first and last events that it holds. */
  from: number;
  to: number;
  gaps: number;
}

export type Row =
  | { kind: "event"; entry: Entry }
  | { kind: "gap"; entry: Entry }
  /** Nothing puts this event after the one that shows above it. */
  | { kind: "unordered"; entry: Entry }
  | Fold;

/** The first position that a row stands for. It never falls from one row to the next. */
export function positionOf(row: Row): number {
  return row.kind === "fold" ? row.from : row.entry.position;
}

function between(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

/** Some may lie past an end of the trace. */
export function withContext({ position, causes }: Entry): number[] {
  return [...between(position - CONTEXT, position + CONTEXT), ...causes.map((cause) => cause.position)];
}

/** A fold opens where it touches what shows, since that is what the reader wants more of. */
export function unfolded({ from, to }: Fold, { entries }: Timeline): number[] {
  const start = between(from, Math.min(to, from + UNFOLDED - 1));
  const end = between(Math.max(from, to - UNFOLDED + 1), to);
  if (from === 0) return end;
  return to === entries.length - 1 ? start : [...start, ...end];
}

/** `shown` holds positions; without it, all events show. */
export function rowsOf({ entries, contradiction }: Timeline, shown?: ReadonlySet<number>): Row[] {
  const rows: Row[] = [];
  let above: Entry | undefined;
  for (const entry of entries) {
    const { position, gaps } = entry;
    const last = rows.at(-1);
    if (!shown || shown.has(position)) {
      if (above && contradiction === null && relationOf(above, entry) === "unordered")
        rows.push({ kind: "unordered", entry });
      if (gaps.length > 0) rows.push({ kind: "gap", entry });
      rows.push({ kind: "event", entry });
      above = entry;
    } else if (last?.kind === "fold") {
      last.to = position;
      last.gaps += gaps.length;
    } else rows.push({ kind: "fold", from: position, to: position, gaps: gaps.length });
  }
  return rows;
}
