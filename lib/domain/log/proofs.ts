// A proof is the hashes of some nodes. Which nodes follows from the sizes alone, for its maker and its checker alike.
import { HASH_BYTES, hashChildren, levelWithin, sameHash } from "./merkle";
import type { Hash, Span, TreeHead } from "./merkle";

/** Walks from the root towards a leaf until it has `arrived`, and gives the siblings on the way, lowest first. */
function descend(
  leaf: number,
  size: number,
  arrived: (node: Span) => boolean,
): { node: Span; siblings: Span[] } {
  const siblings: Span[] = [];
  let node = { start: 0, end: size };
  while (!arrived(node)) {
    const middle = node.start + 2 ** levelWithin(node.end - node.start - 1);
    const [left, right] = [
      { ...node, end: middle },
      { ...node, start: middle },
    ];
    siblings.unshift(leaf < middle ? right : left);
    node = leaf < middle ? left : right;
  }
  return { node, siblings };
}

/** PATH of RFC 6962, section 2.1.1, for `index < size`. */
export function inclusionNodes(index: number, size: number): Span[] {
  return descend(index, size, ({ start, end }) => end - start === 1).siblings;
}

/** PROOF of RFC 6962, section 2.1.2, for `0 < from <= to`. */
export function consistencyNodes(from: number, to: number): Span[] {
  const { node, siblings } = descend(from - 1, to, ({ end }) => end === from);
  // The checker already has the hash of a node that is the whole of the older tree.
  return node.start === 0 ? siblings : [node, ...siblings];
}

function isBelow(smaller: number, larger: number): boolean {
  return Number.isSafeInteger(smaller) && Number.isSafeInteger(larger) && smaller >= 0 && smaller < larger;
}

/** Each hash of a proof with its node, if it has just those. */
function pair(nodes: Span[], proof: readonly Hash[]): (Span & { hash: Hash })[] | undefined {
  const paired = nodes.flatMap((node, at) => {
    const hash = proof[at];
    return hash?.length === HASH_BYTES ? { ...node, hash } : [];
  });
  return paired.length === nodes.length && proof.length === nodes.length ? paired : undefined;
}

export function provesInclusion(
  leaf: { index: number; hash: Hash },
  { size, root }: TreeHead,
  proof: readonly Hash[],
): boolean {
  if (!isBelow(leaf.index, size) || leaf.hash.length !== HASH_BYTES) return false;
  const reached = pair(inclusionNodes(leaf.index, size), proof)?.reduce(
    (own, { end, hash }) => (end <= leaf.index ? hashChildren(hash, own) : hashChildren(own, hash)),
    leaf.hash,
  );
  return reached !== undefined && sameHash(reached, root);
}

/** Whether the newer tree begins with the older. An empty tree proves nothing, and so is refused. */
export function provesConsistency(older: TreeHead, newer: TreeHead, proof: readonly Hash[]): boolean {
  if (!isBelow(older.size - 1, newer.size)) return false;
  const nodes = pair(consistencyNodes(older.size, newer.size), proof);
  if (!nodes) return false;

  const shared = nodes[0]?.end === older.size ? nodes.shift() : undefined;
  let olderRoot = shared?.hash ?? older.root;
  let newerRoot = olderRoot;
  for (const { end, hash } of nodes) {
    if (end < older.size) olderRoot = hashChildren(hash, olderRoot);
    newerRoot = end < older.size ? hashChildren(hash, newerRoot) : hashChildren(newerRoot, hash);
  }
  return sameHash(olderRoot, older.root) && sameHash(newerRoot, newer.root);
}
