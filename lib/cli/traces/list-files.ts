import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { explainSystemError, STANDARD_INPUT, unreadable } from "../read-input";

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
export async function listFiles(paths: string[], properties?: string): Promise<string[]> {
  const identify = (file: string): Promise<string> => realpath(file).catch(() => file);
  const files = new Map<string, string>();
  for (const path of paths) for (const file of await filesAt(path)) files.set(await identify(file), file);
  if (properties !== undefined && files.delete(await identify(properties)) && files.size === 0)
    throw unreadable(properties, "These are the properties. Name the traces too.");
  return [...files.values()];
}
