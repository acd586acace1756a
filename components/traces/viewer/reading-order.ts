import type { Placed } from "@/lib/domain/trace/order";

/**
 * Another order that agrees with all that is known. The monitors' own takes each stream as far as it goes,
 * which parts a call from what it caused. This one follows each chain of causes first, and keeps the end for last.
 */
export function readingOrder(events: readonly Placed[]): Placed[] {
  const nodes = events.map((placed) => ({ placed, waitsFor: 0, followers: new Array<number>() }));
  const ranks = new Map(events.map(({ event, rank }) => [event.id, rank]));
  const lastOfStream = new Map<number, number>();
  for (const node of nodes) {
    const { event, stream, rank } = node.placed;
    const causes = (event.caused_by ?? []).map((id) => ranks.get(id));
    for (const earlier of new Set([lastOfStream.get(stream), ...causes])) {
      if (earlier === undefined) continue;
      nodes[earlier]?.followers.push(rank);
      node.waitsFor++;
    }
    lastOfStream.set(stream, rank);
  }

  const ready = nodes.filter(({ waitsFor }) => waitsFor === 0).reverse();
  const ends: typeof nodes = [];
  const ordered: Placed[] = [];
  for (let node = ready.pop(); node; node = ready.pop() ?? ends.pop()) {
    const { placed, followers } = node;
    if (placed.event.type === "completed" && ready.length > 0) {
      ends.push(node);
      continue;
    }
    ordered.push(placed);
    const freed = followers.flatMap((rank) => nodes[rank] ?? []).filter((each) => --each.waitsFor === 0);
    const own = freed.find((each) => each.placed.stream === placed.stream);
    if (own) ready.push(own);
    for (const other of freed.reverse()) if (other !== own) ready.push(other);
  }
  return ordered;
}
