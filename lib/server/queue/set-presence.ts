import type { PresenceUpdate } from "@/lib/contracts/queue";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";

export async function setPresence(
  { prisma }: Runtime,
  member: Member,
  update: PresenceUpdate,
): Promise<Result<PresenceUpdate>> {
  await prisma.$executeRaw`
    INSERT INTO presences (account_id, person_id, case_id, seen_at)
    VALUES (${member.account}, ${member.party.id}, ${update.action_id}, now())
    ON CONFLICT (account_id, person_id) DO UPDATE SET case_id = excluded.case_id, seen_at = excluded.seen_at`;
  return ok(update);
}
