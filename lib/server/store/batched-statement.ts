import type pg from "pg";
import { batched } from "./batch";

/**
 * A prepared statement that takes a list of inputs, by default as JSON in $1, and gives one row for each, in order.
 * The planner assumes the same size for any such list, so it plans the statement only once.
 */
export function batchedStatement<Row extends pg.QueryResultRow, Input = object>(
  name: string,
  text: string,
  valuesOf: (inputs: Input[]) => string[] = (inputs) => [JSON.stringify(inputs)],
): (pool: pg.Pool, input: Input) => Promise<Row> {
  const senders = new WeakMap<pg.Pool, (input: Input) => Promise<Row>>();
  return (pool, input) => {
    const send =
      senders.get(pool) ??
      batched(async (inputs) => (await pool.query<Row>({ name, text, values: valuesOf(inputs) })).rows);
    senders.set(pool, send);
    return send(input);
  };
}
