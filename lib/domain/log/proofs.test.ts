import fc from "fast-check";
import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { Frontier, hashLeaf, joinSubtrees, showHash, subtreesOf, type Hash, type Span } from "./merkle";
import { consistencyNodes, inclusionNodes, provesConsistency, provesInclusion } from "./proofs";

const SIZE = 70;
const LEAVES = Array.from({ length: SIZE }, (_, index) => Buffer.from(`leaf ${index}`));
const RUNS = { seed: 6962, numRuns: 60 };

// The recursive definitions of RFC 6962, section 2.1, which share no code with what they check.
const sha256 = (...parts: Uint8Array[]) => createHash("sha256").update(Buffer.concat(parts)).digest();
function split(leaves: Buffer[]) {
  let k = 1;
  while (k * 2 < leaves.length) k *= 2;
  return { k, left: leaves.slice(0, k), right: leaves.slice(k) };
}
function naiveRoot(leaves: Buffer[]): Buffer {
  if (leaves.length <= 1) return leaves[0] ? sha256(Buffer.of(0), leaves[0]) : sha256();
  const { left, right } = split(leaves);
  return sha256(Buffer.of(1), naiveRoot(left), naiveRoot(right));
}
function naivePath(m: number, leaves: Buffer[]): Buffer[] {
  if (leaves.length === 1) return [];
  const { k, left, right } = split(leaves);
  return m < k ? [...naivePath(m, left), naiveRoot(right)] : [...naivePath(m - k, right), naiveRoot(left)];
}
function naiveProof(m: number, leaves: Buffer[], whole = true): Buffer[] {
  if (m === leaves.length) return whole ? [] : [naiveRoot(leaves)];
  const { k, left, right } = split(leaves);
  return m <= k
    ? [...naiveProof(m, left, whole), naiveRoot(right)]
    : [...naiveProof(m - k, right, false), naiveRoot(left)];
}

const growing = new Frontier();
const stored = LEAVES.map((leaf) => growing.append(hashLeaf(leaf)));
const edgeOf = (node: Span) => subtreesOf(node).map(({ last, level }) => stored[last][level]);
const hashOf = (node: Span) => joinSubtrees(edgeOf(node));
const head = (size: number) => ({ size, root: naiveRoot(LEAVES.slice(0, size)) });

const sizes = fc
  .tuple(fc.integer({ min: 1, max: SIZE }), fc.integer({ min: 1, max: SIZE }))
  .map((pair) => pair.toSorted((a, b) => a - b));

/** With each hash changed, with each left out, and with one more. */
const damaged = (proof: Hash[]) => [
  ...proof.map((hash, at) => proof.with(at, sha256(hash))),
  ...proof.map((_, at) => proof.toSpliced(at, 1)),
  [...proof, sha256()],
];

it("has the root that RFC 6962 defines, wherever it is taken up again", () => {
  expect(showHash(new Frontier().root())).toBe(showHash(naiveRoot([])));
  fc.assert(
    fc.property(sizes, ([from, to]) => {
      const tree = new Frontier(from, edgeOf({ start: 0, end: from }));
      for (const leaf of LEAVES.slice(from, to)) tree.append(hashLeaf(leaf));
      expect(showHash(tree.root())).toBe(showHash(head(to).root));
    }),
    RUNS,
  );
});

it("makes the RFC's inclusion proofs, and accepts no other", () => {
  fc.assert(
    fc.property(sizes, ([position, size]) => {
      const [index, tree] = [position - 1, head(size)];
      const proof = inclusionNodes(index, size).map(hashOf);
      expect(proof.map(showHash)).toEqual(naivePath(index, LEAVES.slice(0, size)).map(showHash));
      const leaf = { index, hash: hashLeaf(LEAVES[index]) };
      expect(provesInclusion(leaf, tree, proof)).toBe(true);
      expect(damaged(proof).some((other) => provesInclusion(leaf, tree, other))).toBe(false);
      expect(provesInclusion({ ...leaf, index: position }, tree, proof)).toBe(false);
    }),
    RUNS,
  );
});

it("makes the RFC's consistency proofs, and accepts no other", () => {
  fc.assert(
    fc.property(sizes, ([from, to]) => {
      const [older, newer] = [head(from), head(to)];
      const proof = consistencyNodes(from, to).map(hashOf);
      expect(proof.map(showHash)).toEqual(naiveProof(from, LEAVES.slice(0, to)).map(showHash));
      expect(provesConsistency(older, newer, proof)).toBe(true);
      expect(damaged(proof).some((other) => provesConsistency(older, newer, other))).toBe(false);
      expect(provesConsistency({ ...older, root: sha256(older.root) }, newer, proof)).toBe(false);
    }),
    RUNS,
  );
});

it("needs a number of stored hashes that grows with the logarithm of the size, past 2^32 too", () => {
  const size = 2 ** 40 - 1;
  for (const nodes of [inclusionNodes(2 ** 33 + 5, size), consistencyNodes(2 ** 33 + 5, size)]) {
    expect(nodes.flatMap(subtreesOf).length).toBeLessThanOrEqual(80);
    expect(nodes.reduce((leaves, { start, end }) => leaves + end - start, 0)).toBeGreaterThanOrEqual(
      size - 1,
    );
  }
});
