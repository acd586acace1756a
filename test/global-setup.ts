import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestProject } from "vitest/node";
import { Closers } from "@/lib/server/runtime/closers";
import { migrate } from "@/lib/server/runtime/migrate";
import { bundlePrograms } from "../scripts/bundle.mjs";
import { createDatabase, startScratchPostgres } from "./scratch-postgres";
import { createTempFolder } from "./temp-folder";

declare module "vitest" {
  export interface ProvidedContext {
    clusterUrl: string;
    migratedDatabase: string;
    computingEntry: string;
  }
}

/** One cluster for the whole run, with one migrated database for tests to copy. */
async function provideDatabase(project: TestProject, closers: Closers): Promise<void> {
  const postgres = await startScratchPostgres();
  closers.add(postgres.remove);
  const templateUrl = await createDatabase(postgres.url);
  await migrate(templateUrl);
  project.provide("clusterUrl", postgres.url);
  project.provide("migratedDatabase", new URL(templateUrl).pathname.slice(1));
}

/** Bundled once, or each computing process would spend seconds on loading TypeScript. */
async function provideComputingEntry(project: TestProject, closers: Closers): Promise<void> {
  const { path, remove } = await createTempFolder();
  closers.add(remove);
  await writeFile(join(path, "package.json"), JSON.stringify({ type: "module" }));
  const bundle = () => bundlePrograms(["lib/server/computation/perform-task.ts"], path);
  await bundle();
  project.onTestsRerun(bundle);
  project.provide("computingEntry", pathToFileURL(join(path, "perform-task.js")).href);
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const closers = new Closers();
  try {
    await provideDatabase(project, closers);
    await provideComputingEntry(project, closers);
    return () => closers.closeAll();
  } catch (error) {
    await closers.closeAll();
    throw error;
  }
}
