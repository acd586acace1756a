// The entry of a computing process. It reads files from the database itself, so no byte of them passes the server.
import { setPriority } from "node:os";
import pg from "pg";
import { ok, type Result } from "@/lib/contracts/result";
import { connectionOptions } from "../store/connection-options";
import { previewTable } from "../tables/preview-table";
import { recheckResult } from "./recheck-result";
import { runDefinition } from "./run-definition";
import { storedFiles } from "./stored-files";
import type { Outputs, Task } from "./task";
import { RunProgress } from "./run-progress";

/** The gate comes first, but a busy gate does not starve a report: it gets about a quarter of a contested core. */
const NICENESS = 5;

try {
  setPriority(NICENESS);
} catch {
  // It was started at a lower priority still.
}
process.on("disconnect", () => process.exit());

async function perform(db: pg.Client, task: Task): Promise<Result<Outputs[Task["type"]]>> {
  const stored = storedFiles(db);
  switch (task.type) {
    case "preview":
      return previewTable(stored(task.file), task.settings);
    case "run": {
      const progress = new RunProgress(db, task);
      const inputs = task.inputs.map(({ table, file, coverage, observedAt }) => {
        return [
          table,
          { file: null, ...(file && progress.follow(stored(file))), coverage, observedAt },
        ] as const;
      });
      return runDefinition(task.document, new Map(inputs), task.asOf);
    }
    case "study": {
      // Only now, since it brings in all of the gate's rules.
      const { runStudy } = await import("@/lib/domain/study/run-study");
      return ok(await runStudy(task));
    }
    case "material": {
      const { readFile } = await import("../materials/read-file");
      return readFile(Buffer.from(task.base64, "base64"), task.filename);
    }
    case "spans": {
      const { storeExport } = await import("../otlp/store-export");
      return storeExport(db, task.to, Buffer.from(task.base64, "base64"), task.encoding);
    }
    case "import":
      return (await import("../collections/read-import")).readImport(db, task);
    case "judge":
      return ok(await (await import("../cohorts/judge-cohort")).judgeCohort(db, task.cohort));
    case "try-properties":
      return (await import("../cohorts/try-properties")).tryProperties(db, task.cohort, task.document);
    case "recheck": {
      const files = task.inputs.map(({ table, file }) => [table, file && stored(file)] as const);
      return ok(await recheckResult(task.document, task.saved, new Map(files)));
    }
  }
}

export default async function performTask({
  databaseUrl,
  task,
}: {
  databaseUrl: string;
  task: Task;
}): Promise<unknown> {
  const db = new pg.Client(connectionOptions(databaseUrl));
  // A lost connection also fails the next query, which is where it is handled.
  db.on("error", () => undefined);
  await db.connect();
  try {
    return await perform(db, task);
  } finally {
    await db.end();
  }
}
