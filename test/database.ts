import { inject } from "vitest";
import { createDatabase } from "./scratch-postgres";

/** The URL of a fresh, migrated database. It goes when the run ends. */
export function createTestDatabase(): Promise<string> {
  return createDatabase(inject("clusterUrl"), `TEMPLATE ${inject("migratedDatabase")}`);
}

/** The variables for a built server on such a database, which spares it a PostgreSQL of its own. */
export async function testDatabaseEnv(): Promise<Record<string, string>> {
  return { DATABASE_URL: await createTestDatabase(), OBLIGO_SECRET: "a-secret-only-for-these-tests" };
}

/** The URL of a database with no tables, made with the given options of CREATE DATABASE. */
export function createEmptyDatabase(options?: string): Promise<string> {
  return createDatabase(inject("clusterUrl"), options);
}
