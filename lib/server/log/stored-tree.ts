// An entry's row keeps the hash of every full subtree that ends with it, so any node is a few rows by key.
import { HASH_BYTES, joinSubtrees, subtreesOf } from "@/lib/domain/log/merkle";
import type { Hash, Span, Subtree } from "@/lib/domain/log/merkle";
import type { Queryable } from "./read-rows";

export interface StoredTree {
  /** The hashes of a node's full subtrees. One that is gone reads as zeros, so nothing that needs it verifies. */
  subtrees: (node: Span) => Hash[];
  hash: (node: Span) => Hash;
}

export function splitHashes(stored: Uint8Array): Hash[] {
  return Array.from({ length: Math.floor(stored.length / HASH_BYTES) }, (_, level) =>
    stored.subarray(level * HASH_BYTES, (level + 1) * HASH_BYTES),
  );
}

/** Reads, in one query, what it takes to hash these nodes. */
export async function loadTree(db: Queryable, account: string, nodes: readonly Span[]): Promise<StoredTree> {
  const indexes = new Set(nodes.flatMap(subtreesOf).map(({ last }) => last));
  const { rows } = await db.query<{ index: string; hashes: Buffer }>(
    "SELECT index, hashes FROM log_entries WHERE account_id = $1 AND index = ANY ($2::bigint[])",
    [account, [...indexes]],
  );
  const stored = new Map(rows.map(({ index, hashes }) => [Number(index), splitHashes(hashes)]));
  const hashOf = ({ last, level }: Subtree): Hash => stored.get(last)?.[level] ?? new Uint8Array(HASH_BYTES);
  const subtrees = (node: Span): Hash[] => subtreesOf(node).map(hashOf);

  // The proofs of many entries share the nodes on the tree's right edge, which take the most hashing.
  const joined = new Map<string, Hash>();
  function hash(node: Span): Hash {
    const key = `${node.start} ${node.end}`;
    const known = joined.get(key) ?? joinSubtrees(subtrees(node));
    joined.set(key, known);
    return known;
  }
  return { subtrees, hash };
}
