import type { DeskKind, Observer } from "@/lib/contracts/desk";
import { DESK_TIMING } from "@/lib/contracts/desk-timing";
import { observerSubject } from "@/lib/domain/investigation/observer-words";
import { Prisma } from "../store/prisma/client";

function silentWithWork(observers: Observer[]): object[] {
  return observers.flatMap(({ name, silent, last_contact, waiting: { since } }) => {
    if (!silent || since === null) return [];
    // Work that came while it was running has only been neglected since its last contact.
    const later = last_contact !== null && last_contact > since ? last_contact : since;
    return { id: name, subject: observerSubject(name), since: later };
  });
}

/** What is on the desk, as one query for each kind. All have the columns `id`, `subject` and `since`. */
export function deskRows(account: string, observers: Observer[]): Record<DeskKind, Prisma.Sql> {
  const cases = Prisma.sql`SELECT id, id AS subject, status_at AS since FROM cases WHERE account_id = ${account}`;
  return {
    unresolved: Prisma.sql`${cases} AND status = 'unresolved'`,
    incident: Prisma.sql`
      SELECT id, coalesce(case_id, id) AS subject, raised_at AS since FROM incidents
      WHERE account_id = ${account} AND closed_at IS NULL`,
    unstarted: Prisma.sql`${cases} AND status = 'authorized' AND authority IN ('person', 'grant')
      AND status_at <= now() - ${DESK_TIMING.startGraceMs}::int * interval '1 millisecond'`,
    undelivered: Prisma.sql`
      SELECT case_id AS id, case_id AS subject, deliver_by AS since FROM reports
      WHERE account_id = ${account} AND delivery = 'overdue'`,
    "silent-observer": Prisma.sql`
      SELECT * FROM json_to_recordset(${JSON.stringify(silentWithWork(observers))}::json)
        AS silent(id text, subject text, since timestamptz)`,
  };
}
