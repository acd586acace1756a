import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestProject } from "vitest/node";
import { Closers } from "@/lib/server/runtime/closers";
import { bundlePrograms } from "../scripts/bundle.mjs";
import { copyFolder, prepareFolder } from "./prepared-folder";
import { createDatabase, startScratchPostgres } from "./scratch-postgres";
import { createTempFolder } from "./temp-folder";

declare module "vitest" {
  export interface ProvidedContext {
    preparedFolder: string;
    clusterUrl: string;
    migratedDatabase: string;
    computingEntry: string;
  }
}

/** One cluster for the whole run, with one migrated database for tests to copy, and one data folder likewise. */
async function provideDatabase(project: TestProject, closers: Closers): Promise<void> {
  const prepared = await prepareFolder();
  closers.add(prepared.remove);
  const postgres = await startScratchPostgres(await copyFolder(prepared.path));
  closers.add(postgres.remove);
  // Nobody may be connected to a database while it is copied, so tests copy another than the cluster's own.
  const templateUrl = await createDatabase(postgres.url, "TEMPLATE postgres");
  project.provide("preparedFolder", prepared.path);
  project.provide("clusterUrl", postgres.url);
  project.provide("migratedDatabase", new URL(templateUrl).pathname.slice(1));
}

/** Bundled once, or each computing process would spend seconds on loading TypeScript. */
async function provideComputingEntry(project: TestProject, closers: Closers): Promise<void> {
  const { path, remove } = await createTempFolder();
  closers.add(remove);
  await writeFile(join(path, "package.json"), JSON.stringify({ type: "module" }));
  const bundle = async () => void (await bundlePrograms(["lib/server/computation/perform-task.ts"], path));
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
