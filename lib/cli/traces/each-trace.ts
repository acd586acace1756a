import { stat } from "node:fs/promises";
import type { Trace } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { assembleTrace, type Part } from "@/lib/domain/trace/assemble-trace";
import { readTraces, type TraceFile } from "@/lib/domain/trace/read-traces";
import { inputName, readText, STANDARD_INPUT, unreadable } from "../read-input";

async function readFile(file: string): Promise<TraceFile> {
  const read = readTraces(inputName(file), await readText(file, TRACE_LIMITS.fileMib));
  if (!read.ok) throw unreadable(file, read.refusal.detail);
  return read.value;
}

/**
 * One file is in memory at a time. Each service may write its own file of event lines, so those are read twice: first to
 * learn in which file each trace ends, and then to keep a trace only until that one.
 */
export async function* eachTrace(files: string[]): AsyncGenerator<Trace> {
  const lastFile = new Map<string, string>();
  const ofEvents = new Map<string, TraceFile | undefined>();
  for (const file of files) {
    const read = await readFile(file);
    if (read.format === "conversations") {
      for (const [id, part] of read.parts) yield assembleTrace(id, [part]);
      continue;
    }
    for (const id of read.parts.keys()) lastFile.set(structuredClone(id), file);
    // A pipe cannot be read again, and a lone file need not be.
    const keeps = files.length === 1 || file === STANDARD_INPUT || !(await stat(file)).isFile();
    ofEvents.set(file, keeps ? read : undefined);
  }

  const open = new Map<string, Part[]>();
  for (const [file, kept] of ofEvents) {
    for (const [id, part] of (kept ?? (await readFile(file))).parts) {
      const parts = [...(open.get(id) ?? []), part];
      open.set(id, parts);
      if (lastFile.get(id) === file && open.delete(id)) yield assembleTrace(id, parts);
    }
  }
  // A file that is still being written may have gained traces between the two readings.
  for (const [id, parts] of open) yield assembleTrace(id, parts);
}
