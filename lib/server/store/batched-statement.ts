import type pg from "pg";
import { batched } from "./batch";

/**
 * A prepared statement that takes a JSON list of inputs as $1 and gives one row for each, in order.
 * The planner assumes the same size for any such list, so it plans the statement only once.
 */
export function batchedStatement<Row extends pg.QueryResultRow>(
  name: string,
  text: string,
): (pool: pg.Pool, input: object) => Promise<Row> {
  const senders = new WeakMap<pg.Pool, (input: object) => Promise<Row>>();
  return (pool, input) => {
    const send =
      senders.get(pool) ??
      batched(
        async (inputs) => (await pool.query<Row>({ name, text, values: [JSON.stringify(inputs)] })).rows,
      );
    senders.set(pool, send);
    return send(input);
  };
}
