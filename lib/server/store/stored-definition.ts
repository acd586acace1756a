import type { DefinitionDocument } from "@/lib/contracts/definition";
import { Party } from "@/lib/contracts/fields";
import type { Present } from "@/lib/domain/report/commands/request";
import type { Transaction } from "./database";
import type { DefinitionVersion } from "./prisma/client";

export type StoredDefinition = Pick<Present, "definition" | "document"> & { source: string };

export function readDefinitionRow(row: DefinitionVersion): StoredDefinition {
  const { name, version, digest, source } = row;
  return {
    definition: { name, version, digest, savedBy: Party.parse(row.savedBy), savedAt: row.savedAt.getTime() },
    document: JSON.parse(row.document) as DefinitionDocument,
    source,
  };
}

/** The current version, unless another is named. */
export async function loadDefinition(
  db: Transaction,
  accountId: string,
  name: string,
  version?: number,
): Promise<StoredDefinition | null> {
  const row = await db.definitionVersion.findFirst({
    where: { accountId, name, version },
    orderBy: { version: "desc" },
  });
  return row && readDefinitionRow(row);
}
