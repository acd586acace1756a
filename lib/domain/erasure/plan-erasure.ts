import { ErasableKind, type Erasable, type Kept, type Obstacle } from "@/lib/contracts/erasure";

/** Something that has not been erased, and what its erasure would meet. */
export interface Candidate extends Erasable {
  obstacle: Obstacle | null;
  /** Ids of what quotes it, or would mean something else without it. It goes only if they all do. */
  companions: string[];
}

export interface Plan {
  /** In the order in which they go. */
  going: Erasable[];
  refused: Kept[];
}

/** Each completes "It …". */
const OBSTACLES: Record<Obstacle, string> = {
  held: "is under a hold. Release the hold first.",
  open: "is still open. It must be decided, or come to an end, first.",
  unresolved: "is unresolved. An operator must resolve it first.",
  "open-incident": "is part of an open incident. An operator must close that first.",
  undelivered: "was released and has not been delivered. It must be opened or dismissed first.",
  "rested-on": "is what an open case rests on. That case must come to an end first.",
  "live-grant": "is a live grant. Revoke it first.",
  "being-judged": "is in a cohort that is being judged. Try again once that is ready.",
};

interface Blocker extends Erasable {
  obstacle: Obstacle;
}

/** For each that cannot go, the nearest obstacle: its own, or that of something which would have to go with it. */
function findBlockers(candidates: ReadonlyMap<string, Candidate>): Map<string, Blocker> {
  const blockers = new Map<string, Blocker>();
  const needing = new Map<string, string[]>([...candidates.keys()].map((id) => [id, []]));
  for (const { id, kind, obstacle, companions } of candidates.values()) {
    if (obstacle !== null) blockers.set(id, { id, kind, obstacle });
    for (const companion of companions) needing.get(companion)?.push(id);
  }
  // A Map's iterator also visits what is added meanwhile.
  for (const [id, blocker] of blockers)
    for (const other of needing.get(id) ?? []) if (!blockers.has(other)) blockers.set(other, blocker);
  return blockers;
}

function explain({ id, kind }: Erasable, blocker: Blocker): Kept {
  const { obstacle } = blocker;
  const who = blocker.id === id ? "It" : `It can only go with the ${blocker.kind} ${blocker.id}, which`;
  return { id, kind, obstacle, reason: `${who} ${OBSTACLES[obstacle]}` };
}

/** What is refused takes nothing with it. An id that is no candidate has been erased already. */
export function planErasure(asked: readonly string[], candidates: ReadonlyMap<string, Candidate>): Plan {
  const blockers = findBlockers(candidates);
  const refused: Kept[] = [];
  const going = new Set<Candidate>();
  for (const candidate of [...new Set(asked)].flatMap((id) => candidates.get(id) ?? [])) {
    const blocker = blockers.get(candidate.id);
    if (blocker) refused.push(explain(candidate, blocker));
    else going.add(candidate);
  }
  for (const { companions } of going)
    for (const companion of companions.flatMap((id) => candidates.get(id) ?? [])) going.add(companion);

  const place = ({ kind }: Erasable): number => ErasableKind.options.indexOf(kind);
  return {
    going: [...going].map(({ kind, id }) => ({ kind, id })).sort((a, b) => place(a) - place(b)),
    refused,
  };
}
