import type { ErasableKind, SubjectKind } from "@/lib/contracts/erasure";

/** Ids by kind. Desk notes go with their case or incident, and sources with the last case that cited them. */
export type ErasedIds = Partial<Record<ErasableKind | "note" | "source", string[]>>;

/** These are permanent, so none names a target. */
export type ErasureChange =
  | { type: "erasure.requested"; erasure: string; kind: SubjectKind | "retention"; reason: string }
  /** One for each batch. */
  | { type: "erasure.applied"; erasure: string; erased: ErasedIds }
  /** The digests that guarded against twins and repeats of these erased actions are no longer needed. */
  | { type: "erasure.digests-dropped"; cases: string[] }
  | { type: "hold.placed"; hold: string; kind: SubjectKind; subject: string | null }
  | { type: "hold.released"; hold: string }
  | { type: "retention.set"; days: number | null };
