import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";

/** Records that an observer is alive, at most once in a few seconds. */
export async function noteContact({ prisma, caches }: Runtime, { account, party }: Member): Promise<void> {
  const key = `${account}/${party.name}`;
  if (caches.contacts.has(key)) return;
  caches.contacts.set(key, true);
  await prisma.$executeRaw`
    INSERT INTO observer_contacts (account_id, name, seen_at) VALUES (${account}, ${party.name}, now())
    ON CONFLICT (account_id, name) DO UPDATE SET seen_at = excluded.seen_at`;
}
