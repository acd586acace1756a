import { durationMs } from "@/lib/contracts/duration";
import type { Objection } from "@/lib/contracts/trace";
import { isBefore, type Placed } from "../order";
import {
  doubt,
  keyOf,
  partnersBy,
  timeOf,
  TOO_COSTLY,
  violation,
  type Monitor,
  type Partner,
} from "./verdict";

/** Those of later rank first, since one of them is usually the answer. The others could still be of unknown order. */
function* laterFirst(partners: readonly Partner[], { rank }: Placed): Generator<Partner> {
  let [low, high] = [0, partners.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((partners[middle]?.placed.rank ?? 0) > rank) high = middle;
    else low = middle + 1;
  }
  for (let step = 0; step < partners.length; step++) {
    const partner = partners[(low + step) % partners.length];
    if (partner) yield partner;
  }
}

export const followed: Monitor = ({ property, by }, { events, gaps, end, spend }) => {
  const { same = [], within } = property.kind === "followed" ? property : {};
  const partnersOf = partnersBy(events, by, same);

  return (placed) => {
    const { id } = placed.event;
    const found = keyOf(placed, same);
    if ("missing" in found) return doubt(`${id} has no ${found.missing}.`, placed);
    const deadline = within === undefined ? Infinity : (timeOf(placed) ?? NaN) + durationMs(within);
    const isLate = (other: Placed): boolean => (timeOf(other) ?? NaN) > deadline;
    const isTimely = (other: Placed): boolean => within === undefined || (timeOf(other) ?? NaN) <= deadline;

    let unsettled: Objection | undefined;
    let late: Placed | undefined;
    for (const partners of partnersOf(found.key)) {
      for (const { placed: other, unsure } of laterFirst(partners, placed)) {
        if (!spend()) return TOO_COSTLY;
        if (other === placed || isBefore(other, placed)) continue;
        const follows = unsure === null && isBefore(placed, other);
        if (follows && isTimely(other)) return null;
        if (follows && isLate(other)) late ??= other;
        if (isLate(other)) continue;
        const why =
          unsure ??
          (follows ? `it or ${other.event.id} has no time` : `nothing orders it and ${other.event.id}`);
        unsettled ??= doubt(`${id} may have been followed, but ${why}.`, placed, other);
      }
    }
    if (unsettled) return unsettled;

    const showsOverdue = (other: Placed | undefined): boolean =>
      other !== undefined && isBefore(placed, other) && isLate(other);
    const gap = gaps.find(
      ({ before, after }) =>
        !(before && (before === placed || isBefore(before, placed))) && !showsOverdue(after),
    );
    if (gap) return doubt(`Nothing that is there follows ${id}. ${gap.reason}`, placed);
    if (late)
      return violation(`${late.event.id} follows ${id}, but not within ${within ?? ""}.`, placed, late);
    const witness = within === undefined ? undefined : events.find((other) => spend() && showsOverdue(other));
    if (witness)
      return violation(
        `Nothing follows ${id} within ${within ?? ""}, as ${witness.event.id} shows.`,
        placed,
        witness,
      );
    return end
      ? violation(`Nothing follows ${id} before the trace ends.`, placed, end)
      : doubt(`Nothing follows ${id} yet, and the trace is unfinished.`, placed);
  };
};
