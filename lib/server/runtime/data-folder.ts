import { randomBytes } from "node:crypto";
import { access, constants, link, mkdir, open, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode, errorMessage, StartupError } from "./startup-error";

export async function createDataFolder(dataDir: string): Promise<void> {
  try {
    // Parents keep the usual mode: under root, PostgreSQL's user has to pass through them.
    await mkdir(dirname(dataDir), { recursive: true });
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (cause) {
    throw new StartupError(
      `Cannot use ${dataDir} as the data folder (${errorMessage(cause)}). ` +
        "Set OBLIGO_DATA_DIR to a folder that this user may write.",
      { cause },
    );
  }
}

/** Until its folder is synced, a power cut could undo a file's creation or renaming. */
export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** A file's text without the space around it, or undefined if there is no such file. */
export async function readIfPresent(file: string): Promise<string | undefined> {
  try {
    return (await readFile(file, "utf8")).trim();
  } catch (cause) {
    if (errorCode(cause) === "ENOENT") return undefined;
    throw new StartupError(`Cannot read ${file} (${errorMessage(cause)}). Run as the user that owns it.`, {
      cause,
    });
  }
}

/** The secret kept in a file that only its owner may read. If there is none yet, `first` is kept. */
export async function keptSecret(file: string, first = randomBytes(32).toString("hex")): Promise<string> {
  const kept = await readIfPresent(file);
  if (kept === "") throw new StartupError(`${file} is empty. Restore it from a backup.`);
  if (kept !== undefined) return kept;

  // Linking publishes a whole file or none, and lets only the first of two racing processes win.
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  await writeFile(draft, `${first}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  } finally {
    await rm(draft);
  }
  await syncFolder(dirname(file));
  return keptSecret(file);
}
