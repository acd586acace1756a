import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Trace } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { assembleTrace, type Part } from "@/lib/domain/trace/assemble-trace";
import { readTraces, type TraceFile } from "@/lib/domain/trace/read-traces";
import { explainSystemError, inputName, readText, STANDARD_INPUT, unreadable } from "../read-input";

const TRACE_FILE = /\.(json|jsonl|ndjson)$/i;

async function filesAt(path: string): Promise<string[]> {
  if (path === STANDARD_INPUT) return [path];
  const found = await stat(path).catch((error: unknown) => explainSystemError(path, error));
  if (!found.isDirectory()) return [path];
  const names = await readdir(path, { recursive: true });
  const files = names.filter((name) => TRACE_FILE.test(name) && !/(^|[\\/])\./.test(name)).sort();
  if (files.length === 0) throw unreadable(path, "This folder has no .json, .jsonl or .ndjson file.");
  return files.map((name) => join(path, name));
}

/** Each once, however it was named, and without the properties, which may lie in the same folder. */
export async function listFiles(paths: string[], properties: string): Promise<string[]> {
  const identify = (file: string): Promise<string> => realpath(file).catch(() => file);
  const files = new Map<string, string>();
  for (const path of paths) for (const file of await filesAt(path)) files.set(await identify(file), file);
  files.delete(await identify(properties));
  if (files.size === 0) throw unreadable(properties, "These are the properties. Name the traces too.");
  return [...files.values()];
}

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
