import type { FigureFilter, Span } from "@/lib/contracts/overview";
import { LATEST_MILLIS } from "../store/pages";
import { Prisma } from "../store/prisma/client";
import { AGES, CLASS } from "./dimensions";
import type { Between } from "./slices";

/** PostgreSQL refuses some offsets that RFC 3339 allows, so a time goes as a number. */
const instant = (ms: number): Prisma.Sql => Prisma.sql`to_timestamp(${ms / 1000}::float8)::timestamptz(3)`;

export function periodIn({ since, until }: FigureFilter): Between {
  return { since: since ? Date.parse(since) : 0, until: until ? Date.parse(until) : LATEST_MILLIS };
}

/** Of the row `c`. */
export function proposedIn({ since, until }: Between): Prisma.Sql {
  return Prisma.sql`c.created_at >= ${instant(since)} AND c.created_at < ${instant(until)}`;
}

/** Whether the class `k` counts towards the figure. */
function fits(filter: FigureFilter): Prisma.Sql {
  const { decision, cause, rule, age } = filter;
  const equalities = (["status", "authority", "wait", "decision", "settled_by"] as const).flatMap((name) => {
    const value = filter[name];
    return value === undefined || value === "any" ? [] : Prisma.sql`k.${Prisma.raw(name)} = ${value}`;
  });
  const conditions = [
    ...equalities,
    age && Prisma.sql`k.status = 'unresolved'`,
    decision === "any" && Prisma.sql`k.decision IN ('approved', 'edited', 'rejected')`,
    cause && (cause === "any" ? Prisma.sql`k.causes <> '{}'` : Prisma.sql`${cause} = ANY (k.causes)`),
    rule && Prisma.sql`${rule} = ANY (k.review_rules)`,
  ];
  return Prisma.join([Prisma.sql`true`, ...conditions.flatMap((each) => each || [])], " AND ");
}

/** The ids of the classes that count towards the figure. */
export function classesOf(account: string, filter: FigureFilter): Prisma.Sql {
  return Prisma.sql`SELECT id FROM action_classes k WHERE account_id = ${account} AND ${fits(filter)}`;
}

/** An age changes with no write, so it is in no class. This asks the case `c` itself, of which few are unresolved. */
export function unresolvedFor(span: Span, filter: FigureFilter): Prisma.Sql {
  const bound = (name: "after" | "until"): Prisma.Sql =>
    Prisma.sql`(SELECT ${Prisma.raw(name)} FROM ${AGES} ages WHERE span = ${span})`;
  return Prisma.sql`c.status = 'unresolved' AND c.status_at > ${bound("after")} AND c.status_at <= ${bound("until")}
    AND ${proposedIn(periodIn(filter))} AND (SELECT ${fits(filter)} FROM (${CLASS}) k)`;
}
