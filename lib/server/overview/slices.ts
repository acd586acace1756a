// Tallies are kept for slices of time in several widths, so that a few of them make up any period.
import { Prisma } from "../store/prisma/client";

/** Every day of every zone begins on one. */
export const QUARTER_MS = 900_000;

/** In quarters of an hour, from one to 16 days. Each divides the next. Stored tallies rest on these. */
export const WIDTHS = [1, 4, 24, 96, 384, 1536];

export interface Between {
  since: number;
  until: number;
}

/** The slices of one width that start at or after `since`, and before `until`. */
function slicesOf(since: number, until: number, level = 0): (Between & { width: number })[] {
  if (since >= until) return [];
  const [width = 1, wider] = WIDTHS.slice(level);
  if (wider === undefined) return [{ width, since, until }];
  const [first, last] = [Math.ceil(since / wider) * wider, Math.floor(until / wider) * wider];
  if (first >= last) return [{ width, since, until }];
  const edges = [
    { width, since, until: first },
    { width, since: last, until },
  ];
  return [...edges.filter((edge) => edge.since < edge.until), ...slicesOf(first, last, level + 1)];
}

/** The whole quarters of an hour in a period. If there is none, they are an empty stretch at its end. */
export function wholeQuarters({ since, until }: Between): Between {
  const first = Math.min(Math.ceil(since / QUARTER_MS) * QUARTER_MS, until);
  return { since: first, until: Math.max(Math.floor(until / QUARTER_MS) * QUARTER_MS, first) };
}

/** Rows of `period` (its place in the list), `key` and `count`. Periods are of whole quarters of an hour. */
export function sumTallies(
  account: string,
  series: "class" | "status" | "wait",
  periods: Between[],
): Prisma.Sql {
  const slices = periods.flatMap(({ since, until }, period) =>
    slicesOf(since / QUARTER_MS, until / QUARTER_MS).map((slice) => ({ period, ...slice })),
  );
  const column = (name: keyof (typeof slices)[number]): Prisma.Sql =>
    Prisma.sql`${slices.map((slice) => slice[name])}::int[]`;
  return Prisma.sql`
    SELECT period, key, sum(count)::int AS count
    FROM unnest(${column("period")}, ${column("width")}, ${column("since")}, ${column("until")})
      AS slices (period, width, since, until),
    LATERAL (
      SELECT key, count FROM tallies
      WHERE account_id = ${account} AND series = ${series} AND width = slices.width AND start >= since AND start < until
      OFFSET 0) tallied
    GROUP BY period, key HAVING sum(count) > 0`;
}
