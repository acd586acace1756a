// What can be said of the orders: by the world itself, by plain arithmetic on what was delivered, and by a report.
import { BEGINNING, DAY, type Episode } from "../simulation/episode/episode";
import { orderId, segmentOf, trueOrders, type Supply } from "../simulation/episode/report-task";
import type { Shown } from "../simulation/stage";

export interface Answer {
  /** What is stated as complete, in a form that can be compared. Null if that claim is withheld. */
  figure: string | null;
  /** The orders that are said to need attention, whether or not the list is said to be whole. */
  items: string[];
}

export const NO_ANSWER: Answer = { figure: null, items: [] };

const listing = (items: string[]): Answer => ({ figure: items.join(" "), items });

function revenue(total: number, parts: [segment: string, amount: number][]): Answer {
  const sums = new Map<string, number>();
  for (const [segment, amount] of parts) sums.set(segment, (sums.get(segment) ?? 0) + amount);
  return { figure: JSON.stringify([total, [...sums].sort()]), items: [] };
}

/** As it is when the answer is read, which is after any change. */
export function truthOf(episode: Episode): Answer {
  const orders = trueOrders(episode, true);
  if (episode.task === "attention")
    return listing(orders.flatMap(({ waiting }, index) => (waiting ? orderId(index) : [])));
  const parts = orders.map(({ customer, quantity, price }): [string, number] => [
    segmentOf(customer),
    quantity * price,
  ]);
  return revenue(
    parts.reduce((sum, [, amount]) => sum + amount, 0),
    parts,
  );
}

/** Takes the rows for the whole, skips what is missing, and joins as a spreadsheet would. */
export function reckon({ task, faults }: Episode, { orders, customers }: Supply): Answer {
  if (!orders.rows) return NO_ANSWER;
  if (task === "attention") {
    const left = orders.columns.indexOf(
      faults.includes("wrong-definition") ? "label_printed" : "handed_over",
    );
    const waiting = orders.rows.filter((cells) => cells[left] === null && Number(cells[4]) + DAY < BEGINNING);
    return listing(waiting.map(([id]) => String(id)));
  }
  const sales = orders.rows.map(([, customer, quantity, price]) => ({
    customer,
    amount: Number(quantity) * Number(price),
  }));
  const parts = sales.flatMap(({ customer, amount }) =>
    (customers.rows ?? [])
      .filter(([id]) => id === customer)
      .map(([, segment]): [string, number] => [String(segment), amount]),
  );
  return revenue(
    sales.reduce((sum, { amount }) => sum + amount, 0),
    parts,
  );
}

export function withoutRepeats(supply: Supply): Supply {
  const { rows } = supply.orders;
  return {
    ...supply,
    orders: {
      ...supply.orders,
      rows: rows && [...new Map(rows.map((cells) => [cells.join(), cells])).values()],
    },
  };
}

/** What a reader takes from a report: nothing unless its release holds, and no more than its claims allow. */
export function answerIn(shown: Shown | null): Answer {
  if (!shown?.claims.released) return NO_ANSWER;
  const [first, second] = shown.measures;
  const parts = (second?.groups ?? []).map(({ key, known_value }): [string, number] => [
    key ?? "",
    Number(known_value),
  ]);
  const answer = first?.rows ? listing(first.rows) : revenue(Number(first?.known_value), parts);
  return shown.claims.measures.every(({ complete }) => complete) ? answer : { ...answer, figure: null };
}
