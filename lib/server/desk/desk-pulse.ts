import { Prisma } from "../store/prisma/client";
import { HEARD_AFTER } from "./read-observers";

/** Several, not the latest alone: an earlier write can commit after a later one. */
const LATEST = 16;

/**
 * Text that changes with the desk, where no case has changed. It says which observers are running and
 * not when each was heard, or every contact would have every console read everything again.
 */
export function deskPulse(account: string): Prisma.Sql {
  return Prisma.sql`concat_ws('/',
    (SELECT string_agg(id::text, ' ') FROM (
      SELECT id FROM desk_notes WHERE account_id = ${account} ORDER BY id DESC LIMIT ${LATEST}) latest),
    (SELECT string_agg(concat(subject, person_id), ' ') FROM (
      SELECT * FROM desk_assignments WHERE account_id = ${account} ORDER BY changed_at DESC LIMIT ${LATEST}) latest),
    (SELECT string_agg(name, ' ' ORDER BY name) FROM observer_contacts
     WHERE account_id = ${account} AND seen_at > ${HEARD_AFTER}))`;
}
