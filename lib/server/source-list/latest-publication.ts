import type { Publication } from "@/lib/contracts/source";
import { Prisma } from "../store/prisma/client";

/** Joins the source `s` to its latest publication `p`, and to that one's version `v` if it has one. */
export const WITH_LATEST = Prisma.sql`
  JOIN publications p ON (p.account_id, p.source_id, p.seq) = (s.account_id, s.id, s.seq)
  LEFT JOIN source_versions v ON (v.account_id, v.source_id, v.version) = (s.account_id, s.id, p.version)`;

export const PUBLICATION_COLUMNS = Prisma.sql`p.version, p.coverage, p.observed_at, p.at, p.by`;

export interface PublicationRow extends Omit<Publication, "observed_at"> {
  observed_at: Date;
  at: Date;
}

export function showPublication(row: PublicationRow): Publication & { published_at: string } {
  const { version, coverage, by } = row;
  return {
    version,
    coverage,
    by,
    observed_at: row.observed_at.toISOString(),
    published_at: row.at.toISOString(),
  };
}
