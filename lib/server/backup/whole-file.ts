import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { syncFolder } from "../runtime/data-folder";
import { errorMessage, StartupError } from "../runtime/startup-error";

async function requireRoom(file: string, replace: boolean): Promise<void> {
  const present = await stat(file).catch(() => undefined);
  if (!present) return;
  if (!present.isFile()) throw new StartupError(`${file} is not a regular file. Name a file to create.`);
  if (!replace) throw new StartupError(`${file} exists already. Name another file, or add --replace.`);
}

/** Writes a file that only its owner may read, and that appears under its name once it is whole and on disk. */
export async function writeWholeFile<Value>(
  file: string,
  replace: boolean,
  write: (sink: NodeJS.WritableStream) => Promise<Value>,
): Promise<Value> {
  await requireRoom(file, replace);
  const draft = join(dirname(file), `.${basename(file)}.${randomBytes(4).toString("hex")}.partial`);
  const sink = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
  await once(sink, "open").catch((cause: unknown) => {
    throw new StartupError(`Cannot write in ${dirname(file)} (${errorMessage(cause)}).`, { cause });
  });
  try {
    const value = await write(sink);
    await rename(draft, file);
    await syncFolder(dirname(file));
    return value;
  } finally {
    sink.destroy();
    await rm(draft, { force: true });
  }
}
