import type { Page } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { type CaseFilter, conditionsOf, isNarrow, wordsOf } from "./case-filters";
import { firstByShape } from "./case-shapes";
import { beyond, readCursor, TimeKey, toPage } from "./pages";
import { Prisma } from "./prisma/client";
import { findFewWith } from "./search-cases";
import { maySeeStatement } from "./statement-conditions";

export interface CaseLine {
  id: string;
  card: string;
  sorted_at: Date;
}

/** `among` is the rows that the order's index has. */
const ORDERS = {
  newest: { column: "created_at", direction: "DESC", among: "true" },
  "last-changed": { column: "updated_at", direction: "DESC", among: "true" },
  "soonest-expiry": { column: "expires_at", direction: "ASC", among: "c.status = 'needs-review'" },
} as const;

/** How many cases are looked through, in the list's order, before its lines are taken to be few and far between. */
const NEAREST = 1000;

/** `inbox` is the kinds that people review. */
type Kind = "action" | "report" | "statement" | "inbox";

export interface CaseQuery {
  /** Default: actions. */
  kind?: Kind;
  filter: CaseFilter;
  order: keyof typeof ORDERS;
  /** A further condition on the row `c`. */
  where?: Prisma.Sql;
  /** Instead, a view of the inbox: a condition on the shape of `c`, in the order that its cases have there. */
  view?: Prisma.Sql;
  /** Also erased ones, whose cards are stubs. */
  withErased?: true;
  /** Further columns for each line. */
  columns?: Prisma.Sql;
}

/** Every list of cases is scoped here: to the member's account, and for an agent to its own. */
export function visibleTo(member: Member, kind: Kind = "action"): Prisma.Sql {
  const { account, party } = member;
  const statements = (): Prisma.Sql => Prisma.sql`c.kind = 'statement' AND ${maySeeStatement(member)}`;
  if (kind === "statement") return Prisma.sql`c.account_id = ${account} AND ${statements()}`;
  const own = party.kind === "person" ? Prisma.empty : Prisma.sql`AND c.actor = ${party.name}`;
  if (kind === "inbox")
    return Prisma.sql`c.account_id = ${account} AND (c.kind = 'action' ${own} OR ${statements()})`;
  // Written out, so that the planner can use an index that is only for this kind.
  return Prisma.sql`c.account_id = ${account} AND c.kind = '${Prisma.raw(kind)}' ${own}`;
}

/**
 * Up to one more line than the filter's limit, for `pageOfLines`. Left to itself, the planner walks the list's order
 * until it has a page, which for a rare word or operation is all of the account's history.
 */
export async function findCases<More = unknown>(
  { prisma }: Runtime,
  member: Member,
  { kind, filter, order, where, view, withErased, columns }: CaseQuery,
): Promise<Result<(CaseLine & More)[]>> {
  const after = readCursor(TimeKey, filter.cursor);
  if (!after.ok) return after;
  const { sql, raw, join, empty } = Prisma;
  const { column, direction, among } = ORDERS[order];
  const sorted = raw(`ORDER BY c.${column} ${direction}, c.id ${direction}`);
  const listed = sql`${visibleTo(member, kind)} AND ${raw(among)}`;
  const later = beyond(`c.${column}, c.id`, direction, after.value);
  const { ofShape, ofRow } = conditionsOf(member.account, filter);
  const shape = join([listed, ...ofShape, ...(view ? [view] : [])], " AND ");
  const row = join(
    [withErased ? sql`true` : sql`c.erased_at IS NULL`, ...ofRow, ...(where ? [where] : [])],
    " AND ",
  );
  const wanted = sql`${shape} AND ${row} AND ${later}`;

  const page = <Extra>(rows: Prisma.Sql, extra = empty): Promise<(CaseLine & More & Extra)[]> =>
    prisma.$queryRaw`
      SELECT c.id, c.card, c.${raw(column)} AS sorted_at ${columns ? sql`, ${columns}` : empty} ${extra}
      FROM ${rows} ${sorted} LIMIT ${filter.limit + 1}`;
  const plainly = sql`cases c WHERE ${wanted}`;
  const words = wordsOf(filter);
  if (isNarrow(filter) || (!view && !words)) return ok(await page(plainly));

  const near = await page<{ is_last: boolean }>(
    sql`(SELECT *, row_number() OVER (${sorted}) = ${NEAREST} AS is_last FROM (
      SELECT * FROM cases c WHERE ${listed} AND ${later} ${sorted} LIMIT ${NEAREST}) c) c WHERE is_last OR ${wanted}`,
    sql`, is_last`,
  );
  if (!near.some(({ is_last }) => is_last)) return ok(near);

  const ids = words && (await findFewWith(prisma, words));
  if (ids) {
    const found = sql`unnest(${ids}::text[]) found (id), LATERAL (SELECT * FROM cases WHERE id = found.id OFFSET 0) c`;
    return ok(await page(sql`${found} WHERE ${wanted}`));
  }
  // A common word that has been met is soon met again, whereas a shape that lacks it would be read to its end.
  if (!view || (words && near.length > 1 && ofShape.length === 0)) return ok(await page(plainly));
  const first = { shape, row, direction, after: after.value, limit: filter.limit + 1 };
  return ok(await page(sql`(${firstByShape(member.account, first)}) c`));
}

export function pageOfLines<Line extends CaseLine, Item>(
  lines: Line[],
  limit: number,
  item: (line: Line) => Item,
): Page<Item> {
  return toPage(lines, limit, { key: (line) => [line.sorted_at.getTime(), line.id], item });
}
