import { z } from "zod";
import { Party } from "@/lib/contracts/fields";
import { MappedGroup, type SavedMapping } from "@/lib/contracts/sign-on";
import { findAgreements } from "../change-requests/find-agreements";
import type { Transaction } from "../store/database";

const Stored = z.array(MappedGroup);

export async function readMapping(db: Transaction, accountId: string): Promise<SavedMapping> {
  const row = await db.signOnMapping.findUnique({ where: { accountId } });
  if (!row) return { mapping: [], version: 0, saved_by: null, saved_at: null };
  const saved = {
    mapping: Stored.parse(row.mapping),
    version: row.version,
    saved_by: Party.parse(row.savedBy),
    saved_at: row.savedAt.toISOString(),
  };
  const agreementOf = await findAgreements(db, accountId, "sign-on.mapped", [saved]);
  return { ...saved, ...agreementOf(saved) };
}

/** The accounts that a person is in, and those whose mapping names one of these groups. */
export async function findAccountsOf(db: Transaction, person: string, groups: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ account_id: string }[]>`
    SELECT account_id FROM memberships WHERE person_id = ${person}
    UNION
    SELECT account_id FROM sign_on_mappings, jsonb_array_elements(mapping) mapped
    WHERE mapped->>'provider_group' = ANY (${groups}::text[])`;
  return rows.map((row) => row.account_id);
}
