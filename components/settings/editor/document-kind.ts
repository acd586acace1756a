import type { QueryKey } from "@tanstack/react-query";
import { valueOrThrow } from "@/components/api/api-error";
import type { Page } from "@/lib/contracts/fields";
import type { Result } from "@/lib/contracts/result";
import type { SavedVersion } from "@/lib/contracts/statement-contract";

const VERSIONS_AT_ONCE = 10;

export interface SavedText extends Omit<SavedVersion, "digest"> {
  source: string;
}

type Checked = Result<object & { warnings?: string[] }>;

/** All that differs between the YAML documents that the console edits. */
export interface DocumentKind {
  /** Such as "Config". */
  label: string;
  /** Such as "the config". */
  noun: string;
  writable: boolean;
  /** Who may change it, to begin a sentence. Default: "An admin". */
  writers?: string;
  /** Default: "Preview and save". */
  saveLabel?: string;
  /** 0 where a built-in version is in force until the first save. */
  firstVersion: 0 | 1;
  /** The query that holds the version in force. */
  inForceKey: QueryKey;
  read: (version: number) => Promise<Result<SavedText>>;
  /** Newest first. Without it, the versions are read one by one. */
  list?: (cursor: string | undefined) => Promise<Result<Page<SavedVersion>>>;
  check: (text: string) => Checked | Promise<Checked>;
  save: (text: string, baseVersion: number) => Promise<Result<SavedText>>;
}

/** Versions are numbered without gaps, so a kind with no list of them can be counted down. */
export async function listVersions(
  { list, read, firstVersion }: DocumentKind,
  latest: number,
  cursor: string | undefined,
): Promise<Page<Omit<SavedText, "source">>> {
  if (list) return valueOrThrow(await list(cursor));
  const from = Number(cursor ?? latest);
  const length = Math.min(VERSIONS_AT_ONCE, from - firstVersion + 1);
  const items = await Promise.all(
    Array.from({ length }, async (_, back) => valueOrThrow(await read(from - back))),
  );
  return { items, next_cursor: from - length < firstVersion ? null : String(from - length) };
}
