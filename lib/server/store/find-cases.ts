import type { ActionStatus } from "@/lib/contracts/bundle";
import type { Page } from "@/lib/contracts/fields";
import type { ActionFilter } from "@/lib/contracts/queue";
import type { ReleaseState } from "@/lib/contracts/report";
import { ok, type Result } from "@/lib/contracts/result";
import type { StatementStatus } from "@/lib/contracts/statement";
import { keyOf } from "@/lib/domain/json/digest";
import { searchWords } from "@/lib/domain/text/search-words";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { fenceOf } from "./fences";
import { readCursor, TimeKey, toPage } from "./pages";
import { Prisma } from "./prisma/client";
import { maySeeStatement } from "./statement-conditions";

export interface CaseLine {
  id: string;
  card: string;
  sorted_at: Date;
}

const ORDERS = {
  newest: { column: "created_at", direction: "DESC", beyond: "<" },
  "last-changed": { column: "updated_at", direction: "DESC", beyond: "<" },
  "soonest-expiry": { column: "expires_at", direction: "ASC", beyond: ">" },
};

/** `inbox` is the kinds that people review. */
type Kind = "action" | "report" | "statement" | "inbox";
type Filter = Omit<ActionFilter, "status"> & { status?: ActionStatus | ReleaseState | StatementStatus };

export interface CaseQuery {
  /** Default: actions. */
  kind?: Kind;
  filter: Filter;
  order: keyof typeof ORDERS;
  /** A further condition on the row `c`. */
  where?: Prisma.Sql;
  /** Also erased ones, whose cards are stubs. */
  withErased?: true;
  /** Further columns for each line. */
  columns?: Prisma.Sql;
}

function matchesSearch(q: string): Prisma.Sql {
  // Words hold only letters and digits, so nothing in them is tsquery syntax.
  const prefixes = searchWords(q).map((word) => `'${word}':*`);
  if (prefixes.length === 0) return Prisma.sql`false`;
  return Prisma.sql`c.id IN (SELECT case_id FROM case_words WHERE words @@ ${prefixes.join(" & ")}::tsquery)`;
}

function restsOn(ref: string): Prisma.Sql {
  const fence = fenceOf({ kind: "source", key: keyOf(ref) });
  return Prisma.sql`c.id IN (SELECT case_id FROM case_links WHERE account_id = c.account_id AND fence = ${fence})`;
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

function conditionsOf({
  status,
  waiting_on,
  operation,
  actor,
  run_id,
  risk,
  target,
  ref,
  q,
}: Filter): Prisma.Sql[] {
  const target_digest = target === undefined ? undefined : keyOf(target);
  const equalities = Object.entries({ status, waiting_on, operation, actor, run_id, risk, target_digest });
  return [
    ...equalities.flatMap(([column, value]) =>
      value === undefined ? [] : Prisma.sql`c.${Prisma.raw(column)} = ${value}`,
    ),
    ...(ref === undefined ? [] : [restsOn(ref)]),
    ...(q?.trim() ? [matchesSearch(q)] : []),
  ];
}

/** Up to one more line than the filter's limit, for `pageOfLines`. */
export async function findCases<More = unknown>(
  runtime: Runtime,
  member: Member,
  query: CaseQuery,
): Promise<Result<(CaseLine & More)[]>> {
  const { kind, filter, order, where, columns } = query;
  const after = readCursor(TimeKey, filter.cursor);
  if (!after.ok) return after;

  const column = Prisma.raw(`c.${ORDERS[order].column}`);
  const direction = Prisma.raw(ORDERS[order].direction);
  const conditions = [visibleTo(member, kind), ...conditionsOf(filter), ...(where ? [where] : [])];
  if (!query.withErased) conditions.push(Prisma.sql`c.erased_at IS NULL`);
  if (after.value) {
    const [ms, id] = after.value;
    const beyond = Prisma.raw(ORDERS[order].beyond);
    conditions.push(
      Prisma.sql`(${column}, c.id) ${beyond} (${new Date(ms).toISOString()}::timestamptz, ${id})`,
    );
  }
  return ok(
    await runtime.prisma.$queryRaw<(CaseLine & More)[]>`
      SELECT c.id, c.card, ${column} AS sorted_at ${columns ? Prisma.sql`, ${columns}` : Prisma.empty}
      FROM cases c
      WHERE ${Prisma.join(conditions, " AND ")}
      ORDER BY ${column} ${direction}, c.id ${direction}
      LIMIT ${filter.limit + 1}`,
  );
}

export function pageOfLines<Line extends CaseLine, Item>(
  lines: Line[],
  limit: number,
  item: (line: Line) => Item,
): Page<Item> {
  return toPage(lines, limit, { key: (line) => [line.sorted_at.getTime(), line.id], item });
}
