import { type Entry, type Relation, relationOf } from "./timeline";

interface Standing extends Record<Relation, number> {
  /** Of the unordered events, the nearest in the page. */
  nearest: Entry | undefined;
}

/** How many of the other events stand in each relation to this one. */
export function standingOf(entries: readonly Entry[], selected: Entry): Standing {
  const counts = { before: 0, after: 0, unordered: 0 };
  const distance = ({ position }: Entry): number => Math.abs(position - selected.position);
  let nearest: Entry | undefined;
  for (const entry of entries) {
    if (entry === selected) continue;
    const relation = relationOf(entry, selected);
    counts[relation]++;
    if (relation === "unordered" && (!nearest || distance(entry) < distance(nearest))) nearest = entry;
  }
  return { ...counts, nearest };
}
