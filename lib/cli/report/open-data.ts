import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { TableFile } from "@/lib/server/tables/table-file";
import { CommandFailure } from "../command-failure";
import { explainSystemError, MIB, readWhole, STANDARD_INPUT, tooLarge, unreadable } from "../read-input";

const LIMIT_MIB = REPORT_LIMITS.fileBytes / MIB;
const CHUNK_BYTES = 64 * 1024;

/** A pipe can be read only once, and a report may need several passes. */
async function holdInMemory(path: string): Promise<TableFile> {
  const bytes = await readWhole(path, LIMIT_MIB);
  const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
  return { bytes: bytes.length, open: () => Readable.from(chunks) };
}

async function openFile(path: string): Promise<TableFile> {
  if (path === STANDARD_INPUT) return holdInMemory(path);
  const before = await stat(path).catch((error: unknown) => explainSystemError(path, error));
  if (!before.isFile()) return holdInMemory(path);
  if (before.size > REPORT_LIMITS.fileBytes) throw tooLarge(path, LIMIT_MIB);

  async function* open(): AsyncIterable<Uint8Array> {
    try {
      yield* createReadStream(path);
      // Otherwise the receipt would name other bytes than those that the figures came from.
      const { size, mtimeMs } = await stat(path);
      if (size !== before.size || mtimeMs !== before.mtimeMs)
        throw unreadable(path, "It changed while it was read.");
    } catch (error) {
      explainSystemError(path, error);
    }
  }
  return { bytes: before.size, open };
}

/** The file of each of the tables that are needed. */
export async function openData(
  needed: string[],
  paths: Map<string, string>,
): Promise<Map<string, TableFile>> {
  const files = new Map<string, TableFile>();
  for (const table of needed) {
    const path = paths.get(table);
    if (path === undefined) throw new CommandFailure(`${table} has no file. Add --data ${table}=FILE.`);
    files.set(table, await openFile(path));
  }
  return files;
}
