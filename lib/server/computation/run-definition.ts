import { createHash } from "node:crypto";
import type { DefinitionDocument, TableDeclaration } from "@/lib/contracts/definition";
import type { ReportResult } from "@/lib/contracts/report-result";
import { refuse, type Result } from "@/lib/contracts/result";
import type { Coverage } from "@/lib/contracts/source";
import { compareText } from "@/lib/domain/definition/plan-table";
import { computeReport, type TableInput } from "@/lib/domain/measure/compute-report";
import { readTable } from "../tables/read-table";
import type { TableFile } from "../tables/table-file";

export interface FileInput {
  /** Null only if it is unavailable. */
  file: TableFile | null;
  coverage: Coverage;
  observedAt: number | null;
  /** Told how many rows a pass over the file has given so far. */
  onProgress?: (rows: number) => void;
}

export interface Run {
  /** Of the bytes that were at hand, whether or not they could be read. */
  digests: Map<string, string | null>;
  result: Result<ReportResult>;
}

async function digestOfFile(file: TableFile): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of file.open()) hash.update(chunk);
  return `sha256:${hash.digest("hex")}`;
}

/** The reader's notes may follow the order of the columns, which the definition's digest does not record. */
function withSortedColumns(table: TableDeclaration): TableDeclaration {
  const columns = Object.entries(table.columns).sort(([a], [b]) => compareText(a, b));
  return { ...table, columns: Object.fromEntries(columns) };
}

async function openInput(
  table: TableDeclaration,
  { file, onProgress, ...declared }: FileInput,
): Promise<TableInput> {
  if (!file || declared.coverage.status === "unavailable") {
    return {
      ...declared,
      digest: null,
      read: () => Promise.resolve(refuse("unavailable", "It has no file.")),
    };
  }
  const read: TableInput["read"] = (onRow) => {
    let rows = 0;
    return readTable(file, table, (row) => {
      onRow(row);
      onProgress?.(++rows);
    });
  };
  return { ...declared, digest: await digestOfFile(file), read };
}

export async function hashAndRun(
  document: DefinitionDocument,
  inputs: Map<string, FileInput>,
  asOf: number,
): Promise<Run> {
  const tables = Object.entries(document.tables).map(
    ([name, table]) => [name, withSortedColumns(table)] as const,
  );
  const opened = new Map<string, TableInput>();
  for (const [name, table] of tables) {
    const input = inputs.get(name);
    if (input) opened.set(name, await openInput(table, input));
  }
  return {
    digests: new Map([...opened].map(([name, { digest }]) => [name, digest])),
    result: await computeReport({ ...document, tables: Object.fromEntries(tables) }, opened, asOf),
  };
}

/** Runs a definition over files. The receipt has the digests of the bytes themselves, not of what was claimed. */
export async function runDefinition(
  document: DefinitionDocument,
  inputs: Map<string, FileInput>,
  asOf: number,
): Promise<Result<ReportResult>> {
  return (await hashAndRun(document, inputs, asOf)).result;
}
