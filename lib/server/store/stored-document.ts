import { LRUCache } from "lru-cache";
import type { Party } from "@/lib/contracts/fields";
import type { Contract, Wording } from "@/lib/contracts/statement-contract";
import type { World } from "@/lib/domain/statement/statement";
import { compileRules, type Rules } from "@/lib/domain/wording/phrases";
import { builtInWording } from "@/lib/domain/wording/read-wording";
import type { Transaction } from "./database";
import type { DocumentVersion } from "./prisma/client";

export interface DocumentKey {
  accountId: string;
  kind: "contract" | "wording";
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

function show<Shown extends Contract | Wording>(row: DocumentVersion): Pick<Shown, keyof Wording> {
  const { version, digest, source } = row;
  const document = JSON.parse(row.document) as Shown["document"];
  return {
    version,
    digest,
    source,
    document,
    saved_at: row.savedAt.toISOString(),
    saved_by: row.savedBy as Party,
  };
}

export const showContract = (row: DocumentVersion): Contract => ({
  name: row.name,
  ...show<Contract>(row),
});

export async function loadContract(
  db: Transaction,
  accountId: string,
  name: string,
  version?: number,
): Promise<Contract | null> {
  const row = await findDocument(db, { accountId, kind: "contract", name }, version);
  return row && showContract(row);
}

export async function loadWording(db: Transaction, account: string, version?: number): Promise<Wording> {
  const row = await findDocument(db, wordingKey(account), version);
  return row ? show<Wording>(row) : { ...builtInWording(), version: 0, saved_at: null, saved_by: null };
}

const COMPILED = new LRUCache<string, Rules>({ max: 50 });

export async function loadRules(db: Transaction, account: string): Promise<World["wording"]> {
  const { version, digest, document } = await loadWording(db, account);
  const rules = COMPILED.get(digest) ?? compileRules(document);
  COMPILED.set(digest, rules);
  return { version, rules };
}
