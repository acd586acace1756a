import type { VirtualItem } from "@tanstack/react-virtual";
import type { ReactNode } from "react";
import { positionOf, type Row } from "./rows";
import type { Entry, Timeline } from "./timeline";

/** In the drawing's units, which are pixels unless the screen is too narrow for all the lanes. */
const LANE_WIDTH = 18;
/** From the top of a row to the middle of its first line. */
const HEADING_Y = 22;
const BEND = 14;
/** An event can cause any number, and more lines than this could not be told apart. */
const DRAWN_EFFECTS = 50;

const xOf = (lane: number): number => (lane + 1) * LANE_WIDTH - LANE_WIDTH / 4;

/** The room that the lanes take, as a CSS length. */
export const gutterOf = (lanes: number): string => `min(${(lanes + 0.5) * LANE_WIDTH}px, 22%)`;

interface LaneDrawingProps {
  timeline: Timeline;
  /** The rows that are in the page, with their places. */
  drawn: { row: Row; item: VirtualItem }[];
  selected: Entry | undefined;
}

/** The streams as lines, the events as dots on them, and causal links, for just the rows that are in the page. */
export function LaneDrawing({
  timeline: { streams, lanes, contradiction },
  drawn,
  selected,
}: LaneDrawingProps): ReactNode {
  const top = drawn[0]?.item.start ?? 0;
  const height = (drawn.at(-1)?.item.end ?? 0) - top;
  const anchors = drawn.filter(({ row }) => row.kind === "event" || row.kind === "fold");
  const entries = drawn.flatMap(({ row }) => (row.kind === "event" ? row.entry : []));

  /** An event that is folded is at its fold, and one that is out of the page is just past that edge. */
  function yOf(position: number): number {
    const anchor = anchors.findLast(({ row }) => positionOf(row) <= position);
    if (!anchor) return -2 * BEND;
    const { row, item } = anchor;
    if (position > (row.kind === "fold" ? row.to : row.entry.position)) return height + 2 * BEND;
    return item.start - top + (row.kind === "fold" ? item.size / 2 : HEADING_Y);
  }

  /** It runs between lanes: along one, it would seem to touch the events that it passes. */
  function linkPath(cause: Entry, effect: Entry): string {
    const [x1, y1, x2, y2] = [xOf(cause.lane), yOf(cause.position), xOf(effect.lane), yOf(effect.position)];
    const channel = x2 + (x1 > x2 ? LANE_WIDTH : -LANE_WIDTH) / 2;
    return `M${x1} ${y1}Q${channel} ${y1} ${channel} ${y1 + BEND}V${y2 - BEND}Q${channel} ${y2} ${x2} ${y2}`;
  }

  const linksOf = (entry: Entry): string[] => [
    ...entry.causes.map((cause) => linkPath(cause, entry)),
    ...entry.effects.slice(0, DRAWN_EFFECTS).map((effect) => linkPath(entry, effect)),
  ];
  const lines = streams
    .filter(({ crowded }) => contradiction === null && !crowded)
    .map(({ lane, first, last }) => `M${xOf(lane)} ${yOf(first)}V${yOf(last)}`);
  const stroke = (paths: string[], className: string): ReactNode => (
    <path d={[...new Set(paths)].join("")} vectorEffect="non-scaling-stroke" className={className} />
  );
  // A dot is a stroke of no length, since a circle would be squeezed along with the lanes.
  const dots = (some: Entry[]): string[] =>
    some.map(({ lane, position }) => `M${xOf(lane)} ${yOf(position)}h0`);
  const chosen = entries.filter((entry) => entry === selected);

  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${(lanes + 0.5) * LANE_WIDTH} ${height}`}
      preserveAspectRatio="none"
      strokeLinecap="round"
      className="absolute left-0 fill-none"
      style={{ top, height, width: gutterOf(lanes) }}
    >
      {stroke(lines, "stroke-line stroke-3")}
      {stroke(entries.flatMap(linksOf), "stroke-edge")}
      {stroke(chosen.flatMap(linksOf), "stroke-accent stroke-2")}
      {stroke(dots(entries), "stroke-soft stroke-7")}
      {stroke(dots(chosen), "stroke-accent stroke-11")}
    </svg>
  );
}
