import { posix } from "node:path";
import { pendingMigrations, readMigrations } from "../runtime/migrations";
import { damaged, readArchive } from "./archive";
import { folderOf, MANIFEST_ENTRY, readManifest, SECRET_ENTRY, type Manifest, type Table } from "./manifest";

export interface Backup {
  file: string;
  manifest: Manifest;
  secret: string;
}

export interface Piece {
  table: Table;
  /** Whole rows, a line each. */
  rows: Buffer;
}

/** Reads the whole file, and refuses it unless this build can restore it. */
export async function checkBackup(file: string, signal?: AbortSignal): Promise<Backup> {
  let manifest: Manifest | undefined;
  let secret: string | undefined;
  const folders = new Set<string>();
  for await (const { name, bytes } of readArchive(file)) {
    signal?.throwIfAborted();
    if (name === MANIFEST_ENTRY) manifest = readManifest(bytes.toString());
    else if (name === SECRET_ENTRY) secret = bytes.toString().trim();
    else folders.add(posix.dirname(name));
  }
  if (!manifest || !secret) throw damaged(file, `it lacks its ${manifest ? "secret" : "manifest"}`);
  for (const table of manifest.tables) folders.delete(folderOf(table));
  if (folders.size > 0) throw damaged(file, "it holds something that its manifest does not list");
  pendingMigrations(await readMigrations(), manifest.migrations, "backup");
  return { file, manifest, secret };
}

export async function* readPieces({ file, manifest }: Backup): AsyncGenerator<Piece> {
  const tables = new Map(manifest.tables.map((table) => [folderOf(table), table]));
  for await (const { name, bytes } of readArchive(file)) {
    // A scheduled backup may have taken the name since the check.
    if (name === MANIFEST_ENTRY && readManifest(bytes.toString())?.taken_at !== manifest.taken_at)
      throw damaged(file, "it was replaced while it was being read");
    const table = tables.get(posix.dirname(name));
    if (table) yield { table, rows: bytes };
  }
}
