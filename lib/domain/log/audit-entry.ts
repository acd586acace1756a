import type { LogEntry, RowName } from "@/lib/contracts/log";
import { describeRow, digestsIn, hashOfLeaf } from "./leaf";
import { showHash } from "./merkle";

/** What is wrong with the row behind an entry, if it is not what was sealed. */
export function rowFault(entry: LogEntry): string | undefined {
  const { leaf, hashes } = entry;
  if (!leaf) return "is gone from the database";
  if (showHash(hashOfLeaf(leaf)) !== hashes[0]) return "is not what was sealed";
  const key = leaf.kind === "case-event" ? leaf.case : (leaf.source ?? leaf.id ?? "");
  const named = leaf.kind === entry.kind && key === entry.key && (leaf.seq ?? 0) === entry.seq;
  return named ? undefined : "was given with the leaf of another row";
}

/** For an entry whose row is as it was sealed. */
export function auditContents(
  entry: LogEntry,
  isErased: (row: RowName) => boolean,
): { faults: string[]; erased: boolean } {
  const sealed = digestsIn(entry.leaf ?? {});
  const live = new Map(Object.entries(entry.contents));
  const missing = [...sealed.keys()].filter((part) => !live.has(part));
  const erased = missing.length > 0 && isErased(entry);
  const changed = [...live].filter(([part, digest]) => sealed.get(part) !== digest).map(([part]) => part);
  return {
    erased,
    faults: [
      ...changed.map((part) =>
        sealed.has(part) ? `has had its ${part} changed` : `has had a ${part} added`,
      ),
      ...(erased ? [] : missing.map((part) => `has lost its ${part}, and no erasure accounts for that`)),
    ],
  };
}

export function describeEntry(entry: LogEntry, fault: string): string {
  return `Entry ${entry.index}, ${describeRow(entry)}, ${fault}.`;
}
