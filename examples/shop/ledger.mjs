// The billing service's books. An entry counts as soon as it is booked, but is listed only after a lag.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const PAGE_SIZE = 2;

export function createLedger() {
  const booked = [];
  const listed = [];
  const lagging = [];

  return {
    booked,

    /** A repeated `reference` books nothing, and gives the first entry. */
    book(refund, lagMs) {
      const earlier = refund.reference && booked.find(({ reference }) => reference === refund.reference);
      if (earlier) return earlier;
      const entry = { id: `re_${randomUUID().slice(0, 8)}`, ...refund };
      booked.push(entry);
      lagging.push(sleep(lagMs, entry, { ref: false }).then(() => listed.push(entry)));
      return entry;
    },

    /** Oldest first. `next` is where to carry on, now if there is `more`, or else later. */
    page(from) {
      const items = listed.slice(from, from + PAGE_SIZE);
      const next = from + items.length;
      return { items, next, more: next < listed.length };
    },

    caughtUp: () => Promise.all(lagging),
  };
}
