import { LRUCache } from "lru-cache";
import { Slug, type Page, type PageQuery, type Party } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Contract, SavedVersion, Wording } from "@/lib/contracts/statement-contract";
import type { World } from "@/lib/domain/statement/statement";
import { compileRules, type Rules } from "@/lib/domain/wording/phrases";
import { builtInWording } from "@/lib/domain/wording/read-wording";
import type { Transaction } from "./database";
import { readCursor, toPage } from "./pages";
import type { DocumentVersion } from "./prisma/client";

export interface DocumentKey {
  accountId: string;
  kind: "contract" | "wording" | "properties";
  name: string;
}

export const wordingKey = (accountId: string): DocumentKey => ({ accountId, kind: "wording", name: "" });

/** The latest, unless a version is given. */
export function findDocument(
  db: Transaction,
  key: DocumentKey,
  version?: number,
): Promise<DocumentVersion | null> {
  return db.documentVersion.findFirst({ where: { ...key, version }, orderBy: { version: "desc" } });
}

type Shown<Document> = SavedVersion & { name: string; source: string; document: Document };

/** `Document` is that of the row's kind. */
export function showDocument<Document>(row: DocumentVersion): Shown<Document> {
  const { name, version, digest, source } = row;
  return {
    name,
    version,
    digest,
    source,
    document: JSON.parse(row.document) as Document,
    saved_at: row.savedAt.toISOString(),
    saved_by: row.savedBy as Party,
  };
}

/** The latest version of each, by name. */
export async function listDocuments<Document>(
  db: Transaction,
  ofKind: Omit<DocumentKey, "name">,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Shown<Document>>>> {
  const after = readCursor(Slug, cursor);
  if (!after.ok) return after;
  const latest = await db.documentVersion.groupBy({
    by: ["name"],
    where: { ...ofKind, name: { gt: after.value ?? "" } },
    _max: { version: true },
    orderBy: { name: "asc" },
    take: limit + 1,
  });
  const rows = await db.documentVersion.findMany({
    where: { ...ofKind, OR: latest.map(({ name, _max }) => ({ name, version: _max.version ?? 0 })) },
    orderBy: { name: "asc" },
  });
  return ok(toPage(rows, limit, { key: ({ name }) => name, item: showDocument<Document> }));
}

export async function loadContract(
  db: Transaction,
  accountId: string,
  name: string,
  version?: number,
): Promise<Contract | null> {
  const row = await findDocument(db, { accountId, kind: "contract", name }, version);
  return row && showDocument(row);
}

export async function loadWording(db: Transaction, account: string, version?: number): Promise<Wording> {
  const row = await findDocument(db, wordingKey(account), version);
  if (!row) return { ...builtInWording(), version: 0, saved_at: null, saved_by: null };
  const { name: _name, ...wording } = showDocument<Wording["document"]>(row);
  return wording;
}

const COMPILED = new LRUCache<string, Rules>({ max: 50 });

export async function loadRules(db: Transaction, account: string): Promise<World["wording"]> {
  const { version, digest, document } = await loadWording(db, account);
  const rules = COMPILED.get(digest) ?? compileRules(document);
  COMPILED.set(digest, rules);
  return { version, rules };
}
