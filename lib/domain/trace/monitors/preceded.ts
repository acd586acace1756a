import type { Objection } from "@/lib/contracts/trace";
import { listed, shorten } from "../../text/phrases";
import { isBefore, type Gap, type Placed } from "../order";
import { doubt, keyOf, nameOf, partnersBy, TOO_COSTLY, violation, type Monitor } from "./verdict";

/** A gap could hide something earlier than an event, unless it is known to lie after it. */
export function gapNotAfter(gaps: readonly Gap[], placed: Placed): Gap | undefined {
  return gaps.find(({ after }) => !after || (after !== placed && !isBefore(placed, after)));
}

export const preceded: Monitor = ({ property, by }, { events, gaps, spend }) => {
  const same = ("same" in property && property.same) || [];
  const partnersOf = partnersBy(events, by, same);
  const named = by.operations.length > 0 ? shorten(listed(by.operations, "or"), 200) : "required event";
  const wanted = same.length > 0 ? `${named} with the same ${listed(same)}` : named;

  return (placed) => {
    const { id } = placed.event;
    const found = keyOf(placed, same);
    if ("missing" in found) return doubt(`${id} has no ${found.missing}.`, placed);

    let unsettled: Objection | undefined;
    for (const partners of partnersOf(found.key)) {
      for (const { placed: other, unsure } of partners) {
        if (!spend()) return TOO_COSTLY;
        if (other === placed || isBefore(placed, other)) continue;
        if (unsure === null && isBefore(other, placed)) return null;
        const why = unsure ?? `nothing orders it and ${other.event.id}`;
        unsettled ??= doubt(`${id} may have been preceded, but ${why}.`, other, placed);
      }
    }
    if (unsettled) return unsettled;
    const gap = gapNotAfter(gaps, placed);
    if (gap) return doubt(`Nothing that is there precedes ${id}. ${gap.reason}`, placed);
    return violation(`${nameOf(placed)} has no ${wanted} before it.`, placed);
  };
};
