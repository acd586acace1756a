import pg from "pg";
import type { Result } from "@/lib/contracts/result";

/** Like `transact`, for work that speaks to `pg` itself. A refusal rolls it back. */
export async function inTransaction<Value>(
  db: pg.Pool | pg.ClientBase,
  work: (client: pg.ClientBase) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  if (db instanceof pg.Pool) {
    const client = await db.connect();
    return inTransaction(client, work).finally(() => client.release());
  }
  await db.query("BEGIN");
  try {
    const result = await work(db);
    await db.query(result.ok ? "COMMIT" : "ROLLBACK");
    return result;
  } catch (error) {
    await db.query("ROLLBACK").catch(() => undefined);
    throw error;
  }
}
