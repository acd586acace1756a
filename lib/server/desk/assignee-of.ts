import { Prisma } from "../store/prisma/client";

/** A subject's assignee as a `Party`, or null. Work must not stay with someone who can no longer do it. */
export function assigneeOf(account: string, subject: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT json_build_object('kind', 'person', 'id', p.id, 'name', p.name) FROM desk_assignments a
    JOIN memberships m USING (account_id, person_id) JOIN people p ON p.id = a.person_id
    WHERE a.account_id = ${account} AND a.subject = ${subject} AND 'operator' = ANY (m.roles))`;
}
