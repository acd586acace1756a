import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import type { Box } from "./fold-graph";

export const BOX = { width: 136, height: 60 };
const SPACING = { ranksep: 26, nodesep: 16, edgesep: 14, marginx: 8, marginy: 14 };

export interface Layout {
  width: number;
  height: number;
  boxes: (Box & { corner: Point })[];
  lines: { from: string; to: string; path: string }[];
}

/** Runs level through each column and bends only between columns, so that it never passes behind a box. */
function pathThrough(centres: Point[]): string {
  const half = BOX.width / 2;
  return centres
    .map(({ x, y }, index) => {
      const last = centres[index - 1];
      if (!last) return `M${x + half},${y}`;
      const bend = (last.x + x) / 2;
      const curve = `C${bend},${last.y} ${bend},${y} ${x - half},${y}`;
      return index === centres.length - 1 ? curve : `${curve} H${x + half}`;
    })
    .join(" ");
}

/** Places boxes so that dependencies run from left to right. */
export function layOut(boxes: Box[]): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({ rankdir: "LR", ...SPACING });
  const links = boxes.flatMap(({ id, after }) => after.map((from) => ({ from, to: id })));
  for (const { id } of boxes) graph.setNode(id, { ...BOX });
  for (const { from, to } of links) graph.setEdge(from, to, {});
  layout(graph);

  const centreOf = (id: string): Point => ({ x: graph.node(id).x ?? 0, y: graph.node(id).y ?? 0 });
  return {
    width: graph.graph().width ?? 0,
    height: graph.graph().height ?? 0,
    boxes: boxes.map((box) => {
      const { x, y } = centreOf(box.id);
      return { ...box, corner: { x: x - BOX.width / 2, y: y - BOX.height / 2 } };
    }),
    lines: links.map(({ from, to }) => {
      // Dagre's points are the two ends and, between them, by turns a gap and a column.
      const columns = (graph.edge(from, to).points ?? []).slice(1, -1).filter((_, index) => index % 2 === 1);
      return { from, to, path: pathThrough([centreOf(from), ...columns, centreOf(to)]) };
    }),
  };
}
