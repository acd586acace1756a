import type { Cell } from "../../table/row";
import type { Upload } from "../stage";
import { BEGINNING, CUSTOMERS, DAY, type Episode, type Fault, type Order } from "./episode";

const ORDER_COLUMNS = {
  order: "text",
  customer: "text",
  quantity: "number",
  unit_price: "number",
  placed: "date",
  label_printed: "date",
  handed_over: "date",
};
const ORDERS = `  orders: {key: order, columns: ${JSON.stringify(ORDER_COLUMNS)}}`;
const LAST_WEEK = "from: orders, window: {column: placed, from: start_of_day - 7d, to: start_of_day}";

/** The manager's definition. A wrong one takes a printed label for a parcel that has left. */
export function definitionOf({ task, faults }: Pick<Episode, "task" | "faults">, mended = false): string {
  const slip = faults.includes("definition-unreadable") && !mended ? "_typo" : "";
  if (task === "attention") {
    const left = faults.includes("wrong-definition") ? "label_printed" : "handed_over";
    return `title: Orders needing attention
tables:
${ORDERS}
measures:
  - {id: waiting, title: Orders not with the carrier, tool: select, ${LAST_WEEK}, where: missing(${left}${slip}) && placed + 1 < as_of}`;
  }
  const total = `tool: total, ${LAST_WEEK}, value: quantity * unit_price${slip}, unit: USD`;
  return `title: Last week's revenue
tables:
${ORDERS}
  customers: {key: customer, columns: {customer: text, segment: text}}
measures:
  - {id: revenue, title: Revenue, ${total}}
  - {id: by-segment, title: Revenue by segment, ${total}, join: {table: customers, on: customer}, group_by: segment}`;
}

export const segmentOf = (customer: number): string => (customer % 2 === 0 ? "Trade" : "Retail");
export const orderId = (index: number): string => `A-${1001 + index}`;

/** The orders as they really are, before or after the change that some episodes have. */
export function trueOrders({ faults, world }: Episode, changed: boolean): Order[] {
  if (faults.includes("empty")) return [];
  return world.orders.map((order, index) => {
    if (index === 0 && changed && faults.includes("bytes-changed"))
      return { ...order, quantity: order.quantity + 1, waiting: !order.waiting };
    return index === 1 && hasIdleLabel(faults) ? { ...order, waiting: true } : order;
  });
}

function hasIdleLabel(faults: Fault[]): boolean {
  return faults.includes("label-only") || faults.includes("wrong-definition");
}

export interface Supply {
  orders: Upload;
  customers: Upload;
}

/** `first` has the faults. `changed` has them too, and comes after the report. `mended` has none that anybody knows of. */
export type Delivery = "first" | "changed" | "mended";

export function supplyOf(episode: Episode, delivery: Delivery): Supply {
  const { faults } = episode;
  const has = (fault: Fault): boolean => faults.includes(fault) && delivery !== "mended";
  const observedAt = BEGINNING + ["first", "changed", "mended"].indexOf(delivery);
  const ordersAt = has("stale") ? observedAt - 3 * DAY : observedAt;

  const all = trueOrders(episode, delivery !== "first").map(
    ({ customer, quantity, price, daysAgo, waiting }, index): Cell[] => {
      const placed = BEGINNING - daysAgo * DAY;
      const unpriced =
        index === 2 && faults.includes("zero-filled")
          ? "0"
          : index === 2 && has("missing-price")
            ? null
            : String(price);
      const retouched = index === 3 && delivery !== "first" && faults.includes("harmless-change");
      const label = waiting && !(index === 1 && hasIdleLabel(faults)) ? null : placed;
      const owner = index === 3 && has("ambiguous-account") ? null : `K-${customer}`;
      return [
        orderId(index),
        owner,
        String(quantity),
        unpriced,
        placed,
        retouched ? placed + 1000 : label,
        waiting ? null : placed + DAY / 2,
      ];
    },
  );
  const existing = all.filter((cells) => Number(cells[4]) < ordersAt);
  const seen = has("truncated") ? existing.slice(0, Math.floor(existing.length * 0.7)) : existing;
  const rows = has("duplicated") ? [...seen, ...seen.slice(0, 1)] : seen;

  const complete = { status: "complete", seen: null, expected: null } as const;
  const partial = {
    status: "partial",
    seen: seen.length,
    expected: existing.length > 0 ? existing.length : null,
  } as const;
  const coverage = has("unavailable")
    ? ({ ...complete, status: "unavailable" } as const)
    : has("truncated")
      ? partial
      : complete;

  const customers = Array.from({ length: CUSTOMERS }, (_, index) => [`K-${index + 1}`, segmentOf(index + 1)]);
  const twice = has("duplicate-key") ? [[`K-${episode.world.orders[0]?.customer ?? 1}`, "Wholesale"]] : [];
  return {
    orders: {
      columns: Object.keys(ORDER_COLUMNS),
      rows: has("unavailable") ? null : rows,
      coverage,
      observedAt: ordersAt,
    },
    customers: {
      columns: ["customer", "segment"],
      rows: [...customers, ...twice],
      coverage: complete,
      observedAt,
    },
  };
}
