import type { FigureFilter } from "@/lib/contracts/overview";
import { Prisma } from "../store/prisma/client";
import { DECIDED, DIMENSIONS, ROOT_INVALIDATION } from "./dimensions";

/** PostgreSQL refuses some offsets that RFC 3339 allows, so the time goes as a number. */
const instant = (time: string): Prisma.Sql =>
  Prisma.sql`to_timestamp(${Date.parse(time) / 1000}::float8)::timestamptz(3)`;

export function proposedIn({ since, until }: Pick<FigureFilter, "since" | "until">): Prisma.Sql[] {
  return [
    ...(since ? [Prisma.sql`c.created_at >= ${instant(since)}`] : []),
    ...(until ? [Prisma.sql`c.created_at < ${instant(until)}`] : []),
  ];
}

/** The conditions that an index on cases answers, and which so decide how many rows are read. */
export function rangeOf(filter: FigureFilter): Prisma.Sql[] {
  return [...proposedIn(filter), ...(filter.age ? [Prisma.sql`c.status = 'unresolved'`] : [])];
}

function invalidatedBy(cause: string): Prisma.Sql {
  const matches = cause === "any" ? Prisma.empty : Prisma.sql`AND e.data->>'cause' = ${cause}`;
  return Prisma.sql`EXISTS (SELECT FROM case_events e WHERE e.case_id = c.id AND ${ROOT_INVALIDATION} ${matches})`;
}

export function conditionsOf(filter: FigureFilter): Prisma.Sql[] {
  const equalities = (["status", "authority", "wait", "decision", "settled_by", "age"] as const).flatMap(
    (name) => {
      const value = filter[name];
      return value === undefined || value === "any" ? [] : Prisma.sql`${DIMENSIONS[name]} = ${value}`;
    },
  );
  return [
    ...rangeOf(filter),
    ...equalities,
    ...(filter.decision === "any" ? [DECIDED] : []),
    ...(filter.cause ? [invalidatedBy(filter.cause)] : []),
    ...(filter.rule ? [Prisma.sql`${filter.rule} = ANY (c.review_rules)`] : []),
  ];
}
