import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { Refusal } from "@/lib/contracts/result";
import type { Coverage } from "@/lib/contracts/source";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import { windowEndOf } from "@/lib/domain/definition/table-needs";
import { runDefinition, type FileInput } from "@/lib/server/computation/run-definition";
import { EXIT_UNABLE, printFaults } from "../command-failure";
import { inputName, readText } from "../read-input";
import { openData } from "./open-data";
import { printLines, resultLines, statesOf } from "./print-result";
import { readFlags, type ReportFlags, type Stated } from "./read-flags";
import { verify } from "./verify";

const LIMIT_MIB = 1;
const COMPLETE: Coverage = { status: "complete", seen: null, expected: null };

function fail({ errors, detail }: Refusal, fileOf: (path: string) => string): void {
  for (const error of errors ?? [{ path: "", message: detail }])
    printFaults(inputName(fileOf(error.path)), [error]);
  process.exitCode = EXIT_UNABLE;
}

async function gatherInputs(
  document: DefinitionDocument,
  stated: Stated,
  asOf: number,
  now: number,
): Promise<Map<string, FileInput>> {
  const tables = Object.keys(document.tables);
  const available = tables.filter((table) => stated.coverage.get(table)?.status !== "unavailable");
  const files = await openData(available, stated.paths);
  return new Map(
    tables.map((table) => {
      // Whenever a file was made, it cannot hold the rest of a window that has not ended yet.
      const isEarly = (windowEndOf(document, table, asOf) ?? now) > now;
      const observedAt = stated.observed.get(table) ?? (isEarly ? now : null);
      return [
        table,
        { file: files.get(table) ?? null, coverage: stated.coverage.get(table) ?? COMPLETE, observedAt },
      ];
    }),
  );
}

export async function runReport(definitionFile: string, flags: ReportFlags): Promise<void> {
  const format = definitionFile.toLowerCase().endsWith(".json") ? "json" : "yaml";
  const definition = readDefinition({ text: await readText(definitionFile, LIMIT_MIB), format });
  if (!definition.ok) {
    fail(definition.refusal, () => definitionFile);
    return;
  }
  const { document } = definition.value;
  const stated = readFlags(flags, Object.keys(document.tables));
  if (flags.verify !== undefined) return verify(document, stated, flags.verify, flags.json ?? false);

  const now = Date.now();
  const asOf = stated.asOf ?? now;
  const result = await runDefinition(document, await gatherInputs(document, stated, asOf, now), asOf);
  if (!result.ok) {
    fail(result.refusal, (path) => stated.paths.get(path.replace(/^tables\./, "")) ?? definitionFile);
    return;
  }

  if (flags.json) console.log(JSON.stringify({ ...statesOf(result.value), ...result.value }));
  else printLines(resultLines(result.value));
}
