import type { TestProject } from "vitest/node";
import { migrate } from "@/lib/server/runtime/migrate";
import { createDatabase, startScratchPostgres } from "./scratch-postgres";

declare module "vitest" {
  export interface ProvidedContext {
    clusterUrl: string;
    migratedDatabase: string;
  }
}

/** One cluster for the whole run, with one migrated database for tests to copy. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const postgres = await startScratchPostgres();
  try {
    const templateUrl = await createDatabase(postgres.url);
    await migrate(templateUrl);
    project.provide("clusterUrl", postgres.url);
    project.provide("migratedDatabase", new URL(templateUrl).pathname.slice(1));
    return postgres.remove;
  } catch (error) {
    await postgres.remove();
    throw error;
  }
}
