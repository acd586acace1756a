import type { Passkey } from "@/lib/contracts/passkey";
import type { PasskeyRecord } from "@/lib/contracts/passkey-assertion";
import { relyingPartyOf } from "@/lib/domain/passkey/relying-party";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import type { Passkey as PasskeyRow } from "../store/prisma/client";

export type { PasskeyRow };

/** Makes changes to one person's passkeys take turns. Take it before any account's fence. */
export async function lockPasskeys(tx: Transaction, personId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('passkeys'), hashtext(${personId}))`;
}

/** Oldest first, without those that were removed. */
export function findPasskeys(db: Transaction, personId: string): Promise<PasskeyRow[]> {
  return db.passkey.findMany({ where: { personId, removedAt: null }, orderBy: { createdAt: "asc" } });
}

export function isUsable({ publicUrl }: Runtime, { rpId }: PasskeyRow): boolean {
  const party = relyingPartyOf(publicUrl);
  return party.ok && party.value.id === rpId;
}

export function toPasskey(runtime: Runtime, row: PasskeyRow): Passkey {
  return {
    id: row.id,
    name: row.name,
    rp_id: row.rpId,
    usable: isUsable(runtime, row),
    created_at: row.createdAt.toISOString(),
    last_used_at: row.lastUsedAt?.toISOString() ?? null,
  };
}

/** Without its name, which is somebody's words and so has no place in a permanent history. */
export function toRecord(row: PasskeyRow): PasskeyRecord {
  return {
    passkey: row.id,
    person: row.personId,
    rp_id: row.rpId,
    credential_id: row.credentialId,
    public_key: row.publicKey,
    registered_at: row.createdAt.toISOString(),
  };
}
