import { ErasableKind, type Erasable, type Erasure } from "@/lib/contracts/erasure";
import { ERASURE_LIMITS } from "@/lib/contracts/erasure-limits";
import type { Plan } from "./plan-erasure";

export type Tally = Pick<Erasure, "erased" | "refused">;

export const NO_TALLY: Tally = { erased: {}, refused: { count: 0, first: [] } };

/** Only the kinds that there are, in the order in which they go. */
export function idsByKind(items: readonly Erasable[]): Map<ErasableKind, string[]> {
  const grouped = ErasableKind.options.map(
    (kind) => [kind, items.flatMap((item) => (item.kind === kind ? item.id : []))] as const,
  );
  return new Map(grouped.filter(([, ids]) => ids.length > 0));
}

export function addToTally(tally: Tally, { going, refused }: Plan): Tally {
  const erased = { ...tally.erased };
  for (const { kind } of going) erased[kind] = (erased[kind] ?? 0) + 1;
  const { count, first } = tally.refused;
  return {
    erased,
    refused: { count: count + refused.length, first: [...first, ...refused].slice(0, ERASURE_LIMITS.listed) },
  };
}
