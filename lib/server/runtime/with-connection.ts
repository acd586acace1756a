import pg from "pg";
import { errorMessage, StartupError } from "./startup-error";

const CONNECT_TIMEOUT_MS = 10_000;

/** One connection of its own, for work that comes before the pool. */
export async function withConnection<Value>(
  databaseUrl: string,
  use: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  const client = new pg.Client({
    connectionString: databaseUrl,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // A lost connection also fails the query in flight, which is where it is reported.
  client.on("error", () => undefined);
  try {
    await client.connect();
  } catch (cause) {
    throw new StartupError(
      `Cannot connect to PostgreSQL at ${client.host}:${client.port}: ${errorMessage(cause)}`,
      { cause },
    );
  }
  try {
    return await use(client);
  } finally {
    await client.end();
  }
}
