import type { PasskeyFacts } from "@/lib/domain/config/warn-about";
import { relyingPartyOf } from "@/lib/domain/passkey/relying-party";
import type { Runtime } from "../runtime/runtime";

/** For a config's warnings. */
export async function readPasskeyFacts(runtime: Runtime, account: string): Promise<PasskeyFacts> {
  const party = relyingPartyOf(runtime.publicUrl);
  if (!party.ok) return { holders: [], obstacle: party.refusal.detail };
  const holders = await runtime.prisma.$queryRaw<{ groups: string[] }[]>`
    SELECT m.groups FROM memberships m
    WHERE m.account_id = ${account} AND 'reviewer' = ANY (m.roles) AND EXISTS (
      SELECT FROM passkeys p WHERE p.person_id = m.person_id AND p.rp_id = ${party.value.id} AND p.removed_at IS NULL)`;
  return { holders, obstacle: null };
}
