import assert from "node:assert/strict";
import type { FigureFilter, Overview } from "@/lib/contracts/overview";
import { withConnection } from "@/lib/server/runtime/with-connection";
import type { Request, Side } from "./side";

/** Neither has its midnight at UTC's, and Kolkata's is not even on the hour. */
const ZONE = "America/New_York";

/** Up to the last day that has data, which is no longer today once a database has been kept. */
function overviewOf({ reviewer, account, latest }: Side, days: number, zone = ZONE): Promise<Overview> {
  const to = latest.toLocaleDateString("sv", { timeZone: zone });
  return reviewer("GET /overview", { account, query: { to, days, zone } });
}

const PLAIN = `
  SELECT count(*)::int AS total,
    percentile_disc(0.5) WITHIN GROUP (ORDER BY millis(decided_at) - millis(created_at))::float8 AS median_ms
  FROM cases WHERE created_at >= $1 AND created_at < $2`;

function overview(name: string, days: number, zone?: string): Request {
  const prepare: Request["prepare"] = async (side) => {
    const { since, until } = (await overviewOf(side, days, zone)).period;
    const { rows } = await withConnection(side.databaseUrl, (db) => db.query(PLAIN, [since, until]));
    return async () => {
      const { total, decisions } = await overviewOf(side, days, zone);
      assert.deepEqual([{ total, median_ms: decisions.median_ms }], rows);
    };
  };
  return { group: "overview", name, prepare };
}

/** The two requests of the page behind a figure of 90 days. */
function behind(
  name: string,
  filter: FigureFilter,
  figure: (all: Overview) => number | undefined,
): Request[] {
  async function linkOf(side: Side): Promise<{ query: FigureFilter; counted: number }> {
    const all = await overviewOf(side, 90);
    const { since, until } = all.period;
    return { query: filter.age ? filter : { since, until, ...filter }, counted: figure(all) ?? 0 };
  }
  const count: Request["prepare"] = async (side) => {
    const { query, counted } = await linkOf(side);
    return async () =>
      assert.equal(
        (await side.reviewer("GET /overview/count", { account: side.account, query })).count,
        counted,
      );
  };
  const list: Request["prepare"] = async (side) => {
    const { query, counted } = await linkOf(side);
    return async () => {
      const { items } = await side.reviewer("GET /overview/cases", { account: side.account, query });
      assert.equal(items.length, Math.min(counted, 50));
    };
  };
  return [
    { group: "overview", name: `count: ${name}`, prepare: count },
    { group: "overview", name: `list: ${name}`, prepare: list },
  ];
}

export const OVERVIEW_REQUESTS = [
  overview("today", 1),
  overview("7 days", 7),
  overview("30 days", 30),
  overview("90 days", 90),
  overview("90 days, in Kolkata", 90, "Asia/Kolkata"),
  overview("366 days", 366),
  ...behind("all", {}, ({ total }) => total),
  ...behind("completed", { status: "completed" }, ({ statuses }) => statuses.completed),
  ...behind("decided in a minute", { wait: "under-1m" }, ({ decisions }) => decisions.waits["under-1m"]),
  ...behind("revoked", { cause: "revoked" }, ({ invalidations }) => invalidations.causes.revoked),
  ...behind("by a grant (none)", { authority: "grant" }, ({ authorities }) => authorities.grant),
  ...behind(
    "a rare rule",
    { rule: "closures", decision: "approved" },
    ({ rules }) => rules.find(({ id }) => id === "closures")?.rulings.approved,
  ),
  ...behind("unresolved", { age: "any" }, ({ unresolved }) =>
    Object.values(unresolved.ages).reduce((sum, count) => sum + count),
  ),
];
