import { ErasableKind } from "@/lib/contracts/erasure";
import { Prisma } from "../store/prisma/client";
import { FILES_READ, type Selection } from "./erasable-rows";
import { OBSTACLES } from "./obstacles";

const DAY_MS = 86_400_000;

/** From the start of the day in UTC, so that a day's passes come to an end. */
export function expiryLine(now: Date, days: number): Date {
  return new Date((Math.floor(now.getTime() / DAY_MS) - days) * DAY_MS);
}

/**
 * Whether the row `x` is past its time. What is still in use has no age: a record, a dataset's present file, and
 * whatever something younger quotes.
 */
export function expiredBefore(account: string, line: Date): Record<ErasableKind, Prisma.Sql> {
  const unchanged = Prisma.sql`x.updated_at < ${line}
    AND NOT EXISTS (SELECT FROM incidents WHERE case_id = x.id AND closed_at >= ${line})`;
  return {
    action: unchanged,
    report: unchanged,
    statement: Prisma.sql`${unchanged} AND NOT EXISTS (SELECT FROM records WHERE case_id = x.id)`,
    incident: Prisma.sql`x.closed_at < ${line}`,
    observation: Prisma.sql`x.at < ${line}
      AND NOT EXISTS (SELECT FROM incidents WHERE observation_id = x.id AND case_id IS NULL AND body <> '')`,
    grant: Prisma.sql`x.ends_at < ${line}`,
    answer: Prisma.sql`x.at < ${line}`,
    trace: Prisma.sql`x.created_at < ${line}`,
    material: Prisma.sql`x.added_at < ${line} AND NOT EXISTS (SELECT FROM statements_naming(x.id))`,
    file: Prisma.sql`x.uploaded_at < ${line} AND x.digest NOT IN (
      SELECT p.version FROM datasets d
      JOIN sources s ON (s.account_id, s.id) = (d.account_id, d.source_id)
      JOIN publications p ON (p.account_id, p.source_id, p.seq) = (s.account_id, s.id, s.seq)
      WHERE d.account_id = ${account} AND p.version IS NOT NULL
      UNION ALL
      SELECT read.digest FROM cases c, LATERAL (${FILES_READ}) read
      WHERE c.account_id = ${account} AND c.kind = 'report' AND c.erased_at IS NULL)`,
  };
}

/** What cannot go is left out, or it would be met first in every pass. */
export function selectExpired(account: string, line: Date): Selection {
  const expired = expiredBefore(account, line);
  return ErasableKind.options.map((kind) => [
    kind,
    Prisma.sql`${expired[kind]} AND ${OBSTACLES[kind]} IS NULL`,
  ]);
}
