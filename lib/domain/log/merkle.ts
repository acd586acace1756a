// The tree of RFC 6962, section 2.1. Indexes can pass 2^32, so nothing here uses bitwise operators.
import { concatBytes } from "@noble/hashes/utils.js";
import { sha256 } from "../json/sha256";

export type Hash = Uint8Array;

export const HASH_BYTES = 32;

const LEAF_PREFIX = Uint8Array.of(0);
const NODE_PREFIX = Uint8Array.of(1);

export interface TreeHead {
  size: number;
  root: Hash;
}

/** The leaves from `start` up to, and without, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** The full subtree of 2^level leaves that ends with the leaf at `last`. */
export interface Subtree {
  level: number;
  last: number;
}

export function hashLeaf(leaf: Uint8Array): Hash {
  return sha256(concatBytes(LEAF_PREFIX, leaf));
}

export function hashChildren(left: Hash, right: Hash): Hash {
  return sha256(concatBytes(NODE_PREFIX, left, right));
}

export function sameHash(a: Hash, b: Hash): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function showHash(hash: Hash): string {
  return btoa(String.fromCharCode(...hash));
}

/** For text that is known to be base64. */
export function readHash(text: string): Hash {
  return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
}

/** The level of the largest full subtree that so many leaves can fill. */
export function levelWithin(leaves: number): number {
  return leaves.toString(2).length - 1;
}

/** The full subtrees that make up one of the tree's nodes, from left to right. */
export function subtreesOf({ start, end }: Span): Subtree[] {
  if (start >= end) return [];
  const level = levelWithin(end - start);
  const next = start + 2 ** level;
  return [{ level, last: next - 1 }, ...subtreesOf({ start: next, end })];
}

/** The hash of a node, from those of its full subtrees. */
export function joinSubtrees(hashes: readonly Hash[]): Hash {
  if (hashes.length === 0) return sha256(new Uint8Array());
  return hashes.reduceRight((right, left) => hashChildren(left, right));
}

/** The right edge of a tree, which is all that it takes to add to it: at most one hash for each bit of its size. */
export class Frontier {
  private readonly edge: Hash[];

  /** `edge` has the hashes of the `subtreesOf` the whole tree. */
  constructor(
    public size = 0,
    edge: readonly Hash[] = [],
  ) {
    this.edge = [...edge];
  }

  /** Gives the hashes of the subtrees that the leaf completes, by level. The first is its own. */
  append(leaf: Hash): Hash[] {
    const completed = [leaf];
    let top = leaf;
    for (let rest = this.size; rest % 2 === 1; rest = (rest - 1) / 2) {
      const left = this.edge.pop();
      if (!left) throw new Error(`The edge of a tree of ${this.size} leaves is short`);
      top = hashChildren(left, top);
      completed.push(top);
    }
    this.edge.push(top);
    this.size++;
    return completed;
  }

  root(): Hash {
    return joinSubtrees(this.edge);
  }
}
