import { inject } from "vitest";
import { createDatabase } from "./scratch-postgres";

/** The URL of a fresh, migrated database. It goes when the run ends. */
export function createTestDatabase(): Promise<string> {
  return createDatabase(inject("clusterUrl"), `TEMPLATE ${inject("migratedDatabase")}`);
}

/** The URL of a database with no tables, made with the given options of CREATE DATABASE. */
export function createEmptyDatabase(options?: string): Promise<string> {
  return createDatabase(inject("clusterUrl"), options);
}
