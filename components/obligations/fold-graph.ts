import { partsOf } from "./obligation-name";
import type { StatedObligation } from "./obligation-state";

/** Up to this many of one kind, each has a box of its own. */
const UNFOLDED = 6;

/** One box of the graph: an obligation, or several that stand alike. */
export interface Box {
  id: string;
  first: StatedObligation;
  count: number;
  /** Ids of boxes, without those that it already depends on through another. */
  after: string[];
}

function gather(obligations: StatedObligation[], keepApart: (string | undefined)[]): StatedObligation[][] {
  const ofKind = new Map<string, number>();
  for (const { id } of obligations) ofKind.set(partsOf(id).kind, (ofKind.get(partsOf(id).kind) ?? 0) + 1);

  const groups = new Map<string, StatedObligation[]>();
  for (const each of obligations) {
    const { kind } = partsOf(each.id);
    const apart = keepApart.includes(each.id) || (ofKind.get(kind) ?? 0) <= UNFOLDED;
    // With equal dependencies, none of a group can depend on another of it, so folding makes no cycle.
    const key = JSON.stringify(
      apart ? each.id : [kind, each.state, !each.invalidated, each.changed, each.depends_on],
    );
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

/** Makes a graph small enough to read. `obligations` come in order of dependency. */
export function foldGraph(obligations: StatedObligation[], keepApart: (string | undefined)[]): Box[] {
  const boxOf = new Map<string, string>();
  const upstreamOf = new Map<string, Set<string>>();
  return gather(obligations, keepApart).flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    for (const { id } of group) boxOf.set(id, first.id);
    const direct = [...new Set(first.depends_on.flatMap((id) => boxOf.get(id) ?? []))];
    const indirect = new Set(direct.flatMap((id) => [...(upstreamOf.get(id) ?? [])]));
    upstreamOf.set(first.id, new Set([...direct, ...indirect]));
    return { id: first.id, first, count: group.length, after: direct.filter((id) => !indirect.has(id)) };
  });
}
