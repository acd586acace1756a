import { z } from "zod";
import { StartupError } from "../runtime/startup-error";

export const BACKUP_FORMAT = "obligo-backup/1";

export const MANIFEST_ENTRY = "manifest.json";
export const SECRET_ENTRY = "secret";

/** Safe to print, whoever made the file. */
const Word = z.string().regex(/^[\w./+-]{1,100}$/);

const Table = z.object({
  name: z.string().refine((name) => name.isWellFormed()),
  columns: z.array(z.string()),
});
export type Table = z.infer<typeof Table>;

const Manifest = z.object({
  format: z.literal(BACKUP_FORMAT),
  /** Of the Obligo that made it, for people. The migrations say what it holds. */
  version: Word,
  taken_at: z.iso.datetime(),
  migrations: z.array(z.object({ name: Word, checksum: z.string() })),
  tables: z.array(Table),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type Manifest = z.infer<typeof Manifest>;

/** The folder of a table's pieces, each of which is whole rows in the text format of COPY. */
export function folderOf({ name }: Table): string {
  return `tables/${encodeURIComponent(name)}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if the text is no manifest. */
export function readManifest(text: string): Manifest | undefined {
  const json = parseJson(text);
  const format = z.object({ format: Word.startsWith("obligo-backup/") }).safeParse(json).data?.format;
  if (format !== undefined && format !== BACKUP_FORMAT)
    throw new StartupError(
      `The backup is newer than this Obligo: its format is ${format}. Run the newer version.`,
    );
  return Manifest.safeParse(json).data;
}
