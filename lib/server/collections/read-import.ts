// Runs in a computing process.
import { buffer } from "node:stream/consumers";
import type pg from "pg";
import type { TraceImport } from "@/lib/contracts/collection";
import type { Party } from "@/lib/contracts/fields";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { decodeText } from "@/lib/domain/text/decode-text";
import { counted, shorten } from "@/lib/domain/text/phrases";
import { readTraces, type TraceFile } from "@/lib/domain/trace/read-traces";
import { readChunks } from "../store/file-chunks";
import { newId } from "../store/ids";
import { inTransaction } from "../store/in-transaction";
import type { Received } from "../store/with-upload";
import { importWarnings } from "./import-warnings";
import type { Destination } from "./open-collection";
import { storeParts, takeCollection } from "./store-parts";

const LISTED_FAULTS = 5;
const FAULT_CHARS = 500;

export interface FileImport {
  file: Received;
  filename: string;
  to: Destination;
  by: Party;
}

export type ImportLine = Omit<TraceImport, "id" | "collection" | "at">;

async function read(db: pg.ClientBase, { file, filename }: FileImport): Promise<Result<TraceFile>> {
  const text = decodeText(await buffer(readChunks(db, file.id)));
  if (!text.ok) return text;
  if (!/\S/.test(text.value)) return invalid({ path: "", message: "The file is empty." });
  const traces = readTraces(filename, text.value);
  if (traces.ok && traces.value.parts.size > TRACE_LIMITS.fileTraces)
    return refuse(
      "too-large",
      `The file has more than ${counted(TRACE_LIMITS.fileTraces, "trace")}. Split it.`,
    );
  return traces;
}

/** All of a file's traces are stored, or none, so that no cohort can be made of half a file. */
export async function readImport(db: pg.ClientBase, given: FileImport): Promise<Result<boolean>> {
  const traces = await read(db, given);
  if (!traces.ok) return traces;
  const { file, filename, to, by } = given;
  const parts = [...traces.value.parts].map(([name, part]) => ({ name, part }));
  // A conversation's fault does not say where it is, since its name does.
  const faults = parts.flatMap(({ name, part }) =>
    part.faults.slice(0, 1).map((fault) => (part.format === "conversations" ? `${name}: ${fault}` : fault)),
  );

  return inTransaction(db, async () => {
    const collection = await takeCollection(db, to);
    if (!collection.ok) return collection;
    // First, so that the same file sent twice at once waits here.
    const id = newId("imp");
    const { rowCount } = await db.query(
      "INSERT INTO trace_imports (id, collection_id, digest, line) VALUES ($1, $2, $3, '') ON CONFLICT DO NOTHING",
      [id, collection.value, file.digest],
    );
    if (rowCount === 0) return ok(false);

    const added = await storeParts(db, to, parts);
    if (!added.ok) return added;
    const line: ImportLine = {
      filename,
      bytes: file.bytes,
      format: traces.value.format,
      traces: parts.length,
      added: added.value,
      damaged: faults.length,
      faults: faults.slice(0, LISTED_FAULTS).map((fault) => shorten(fault, FAULT_CHARS)),
      warnings: await importWarnings(db, collection.value, traces.value),
      by,
    };
    await db.query("UPDATE trace_imports SET line = $2 WHERE id = $1", [id, JSON.stringify(line)]);
    return ok(true);
  });
}
