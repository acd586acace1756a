import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import type { EntryKind, RowName } from "@/lib/contracts/log";
import type { ErasedIds } from "../erasure/erasure-change";
import { AccountEventLeaf, CaseEventLeaf } from "./leaf";

export const CASE_ERASED = "case.erased";
export const CONTENT_ERASED = "erasure.applied";

/** The member of an `erasure.applied` event's `erased` that lists each kind of row. */
export const ERASED_LISTS: Partial<Record<EntryKind, keyof ErasedIds>> = {
  observation: "observation",
  incident: "incident",
  "incident-closing": "incident",
  "desk-note": "note",
  "run-answer": "answer",
};

/** Tells whether any of some proven leaves records the erasure of a row's content. */
export function erasedBy(leaves: readonly JsonObject[]): (row: RowName) => boolean {
  const caseErasedAt = new Map<string, number>();
  const listed = new Set<string>();
  for (const leaf of leaves) {
    if (leaf.type === CASE_ERASED) {
      const event = CaseEventLeaf.safeParse(leaf).data;
      if (event) caseErasedAt.set(event.case, Math.max(event.seq, caseErasedAt.get(event.case) ?? 0));
    } else if (leaf.type === CONTENT_ERASED) {
      const erased = AccountEventLeaf.safeParse(leaf).data?.data.erased;
      for (const [list, ids] of isJsonObject(erased) ? Object.entries(erased) : [])
        if (Array.isArray(ids)) for (const id of ids) listed.add(JSON.stringify([list, id]));
    }
  }
  return ({ kind, key, seq }) =>
    kind === "case-event"
      ? seq < (caseErasedAt.get(key) ?? 0)
      : listed.has(JSON.stringify([ERASED_LISTS[kind], key]));
}
