// A case's shape is all that decides which views and filters of the inbox hold it: its status, operation, actor, kind
// and risk, what it waits on, and who is wanted. However many cases an account has, they are of few shapes. So one
// case can answer for each, and only the shapes that are wanted need be read. This follows the index `cases_by_shape`.
import { beyond, type TimeKey } from "./pages";
import { Prisma } from "./prisma/client";

const { sql, raw } = Prisma;

/** With this many, as when agents make up a name for each operation, it is quicker to look at every case. */
const MOST_SHAPES = 2000;

const SHAPE = "status, operation, actor, traits_of(kind, risk, waiting_on, wanted)";
const PLACE = "CASE WHEN status = 'needs-review' THEN expires_at ELSE updated_at END";

/** For a WITH RECURSIVE: `shapes`, with one case of each. Only of those that need review, or of all. */
export function shapesOf(account: string, open: boolean): Prisma.Sql {
  const first = (after: Prisma.Sql): Prisma.Sql => sql`
    SELECT account_id, kind, risk, waiting_on, wanted, ${raw(SHAPE)} AS traits FROM cases
    WHERE account_id = ${account} AND ${after} ORDER BY ${raw(SHAPE)} LIMIT 1`;
  return sql`shapes AS (
    SELECT *, 1 AS n FROM (${first(open ? sql`status = 'needs-review'` : sql`true`)}) one
    UNION ALL
    SELECT next.*, n + 1 FROM shapes s,
      LATERAL (${first(sql`(${raw(SHAPE)}) > (s.status, s.operation, s.actor, s.traits)`)}) next
    WHERE n < ${MOST_SHAPES} AND ${open ? sql`s.status = 'needs-review'` : sql`true`})`;
}

/** Rows of cases whose shape meets a condition on `c`, given `shapes`. `rest` follows the WHERE of each part. */
export function casesByShape(shape: Prisma.Sql, rest: Prisma.Sql): Prisma.Sql {
  const tooMany = sql`EXISTS (SELECT FROM shapes WHERE n = ${MOST_SHAPES})`;
  return sql`
    SELECT found.* FROM (SELECT * FROM shapes c WHERE NOT ${tooMany} AND ${shape} OFFSET 0) s, LATERAL (
      SELECT * FROM cases c
      WHERE (account_id, ${raw(SHAPE)}) = (s.account_id, s.status, s.operation, s.actor, s.traits) ${rest}) found
    UNION ALL (SELECT * FROM cases c WHERE ${tooMany} AND ${shape} ${rest})`;
}

interface First {
  /** Conditions on `c`. */
  shape: Prisma.Sql;
  row: Prisma.Sql;
  /** What needs review is listed by its expiry, ascending, and all else by its last change, descending. */
  direction: "ASC" | "DESC";
  after: TimeKey | null;
  limit: number;
}

/** Rows of cases: a page of each shape, among which is the page of them all. */
export function firstByShape(account: string, { shape, row, direction, after, limit }: First): Prisma.Sql {
  const page = sql`AND ${row} AND ${beyond(`${PLACE}, id`, direction, after)}
    ORDER BY ${raw(`${PLACE} ${direction}, id ${direction}`)} LIMIT ${limit}`;
  return sql`WITH RECURSIVE ${shapesOf(account, direction === "ASC")} ${casesByShape(shape, page)}`;
}
