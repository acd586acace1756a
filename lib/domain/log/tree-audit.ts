import type { LogEntry } from "@/lib/contracts/log";
import { TreeHash } from "@/lib/contracts/log";
import { describeEntry } from "./audit-entry";
import { Frontier, HASH_BYTES, readHash, sameHash, showHash, type TreeHead } from "./merkle";

function range(from: number, last: number): string {
  return from === last ? `Entry ${from}` : `Entries ${from} to ${last}`;
}

/**
 * Builds the tree again from the stored hashes of its leaves, so that one changed row does not hide the state of
 * the rest, and says where it parts from the stored nodes and from the checkpoints.
 */
export class TreeAudit {
  private readonly tree = new Frontier();
  private next = 0;
  /** With a leaf missing, no later hash can be worked out. */
  private whole = true;
  /** The last entry at which a node was wrong. The nodes above it are then wrong too, which is no news. */
  private wrongAt = -1;
  /** How many entries the kept checkpoint has vouched for. */
  private vouched = 0;

  constructor(
    private readonly kept: TreeHead | undefined,
    private readonly find: (finding: string) => void,
  ) {}

  private skipTo(index: number): void {
    if (index <= this.next) return;
    this.find(
      `${range(this.next, index - 1)} ${index - this.next === 1 ? "has" : "have"} been removed from the log.`,
    );
    this.whole = false;
  }

  private compareNodes(entry: LogEntry, completed: string[]): void {
    const level = completed.findIndex((hash, at) => hash !== entry.hashes[at]);
    const from = entry.index + 1 - 2 ** level;
    if (level < 0 || from <= this.wrongAt) return;
    this.wrongAt = entry.index;
    this.find(`${range(from, entry.index)}: what is there does not give the hash that the tree has for it.`);
  }

  add(entry: LogEntry): void {
    if (entry.index < this.next) {
      this.find(describeEntry(entry, "is out of order"));
      return;
    }
    this.skipTo(entry.index);
    this.next = entry.index + 1;
    if (!this.whole) return;

    const stored = TreeHash.safeParse(entry.hashes[0]).data;
    const completed = this.tree.append(stored === undefined ? new Uint8Array(HASH_BYTES) : readHash(stored));
    this.compareNodes(entry, completed.map(showHash));
    if (this.tree.size !== this.kept?.size) return;
    if (sameHash(this.tree.root(), this.kept.root)) this.vouched = this.kept.size;
    else
      this.find(
        `${range(0, entry.index)}: this is not the history that the kept checkpoint signs. It has been rewritten.`,
      );
  }

  finish({ size, root }: TreeHead): void {
    this.skipTo(size);
    if (this.kept && this.kept.size > size)
      this.find(
        `${range(size, this.kept.size - 1)}: the kept checkpoint covers this, and the log's own does not. The log has been cut short, or restored from an older backup.`,
      );
    if (this.whole && !sameHash(this.tree.root(), root))
      this.find(
        `${range(Math.min(this.vouched, size - 1), size - 1)}: this is not the history that the log's checkpoint signs.`,
      );
  }
}
