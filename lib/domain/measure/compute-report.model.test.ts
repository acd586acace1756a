import fc from "fast-check";
import { expect, it } from "vitest";
import { define, report } from "@/test/report-rows";

// The model holds every row, joins by searching, and uses doubles, which are exact for these few quarters.

interface Line {
  shop: string | null;
  a: number | null;
  b: number | null;
}
type Joined = Line & { region: string | null; matched: boolean };

interface Formula<Value> {
  text: string;
  of: (row: Joined) => Value | null;
}

const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 8 });
const quarter = fc.integer({ min: -8, max: 8 }).map((n) => n / 4);

function both<In, Out>(
  sign: string,
  x: Formula<In>,
  y: Formula<In>,
  apply: (x: In, y: In) => Out,
): Formula<Out> {
  const of = (row: Joined) => {
    const [left, right] = [x.of(row), y.of(row)];
    return left === null || right === null ? null : apply(left, right);
  };
  return { text: `(${x.text} ${sign} ${y.text})`, of };
}

/** Kleene's logic: with unknown as a half, "and" is the least and "or" the greatest. */
function logic(sign: "&&" | "||", x: Formula<boolean>, y: Formula<boolean>): Formula<boolean> {
  const of = (row: Joined) => {
    const degree = (sign === "&&" ? Math.min : Math.max)(
      ...[x, y].map((side) => Number(side.of(row) ?? 0.5)),
    );
    return degree === 0.5 ? null : degree === 1;
  };
  return { text: `(${x.text} ${sign} ${y.text})`, of };
}

const leaf = fc.oneof(
  fc.constantFrom("a", "b").map((name): Formula<number> => ({ text: name, of: (row) => row[name] })),
  quarter.map((n): Formula<number> => ({ text: String(n), of: () => n })),
);
const amount = fc.oneof(
  leaf,
  fc.tuple(leaf, leaf, leaf).map(([x, y, z]) =>
    both(
      "-",
      both("*", x, y, (m, n) => m * n),
      z,
      (m, n) => m - n,
    ),
  ),
);
const atom = fc.oneof(
  fc.tuple(amount, amount).map(([x, y]) => both("<=", x, y, (m, n) => m <= n)),
  fc.constantFrom<Formula<boolean>>(
    { text: "true", of: () => true },
    { text: "!missing(a)", of: (row) => row.a !== null },
    { text: "!(region == 'N')", of: (row) => (row.region === null ? null : row.region !== "N") },
  ),
);
const sign = fc.constantFrom("&&", "||");
const condition = fc.oneof(
  atom,
  fc.tuple(sign, sign, atom, atom, atom).map(([s, t, x, y, z]) => logic(s, logic(t, x, y), z)),
);

const scenario = fc.record({
  tool: fc.constantFrom("total", "rate", "select"),
  top: amount,
  bottom: amount,
  where: condition,
  lines: fc.array(
    fc.record({ shop: maybe(fc.constantFrom("x", "y", "z")), a: maybe(quarter), b: maybe(quarter) }),
    { maxLength: 6 },
  ),
  regions: fc.array(maybe(fc.constantFrom("N", "S")), { minLength: 2, maxLength: 3 }),
});
type Scenario = typeof scenario extends fc.Arbitrary<infer Value> ? Value : never;

function model({ tool, top, bottom, where, lines, regions }: Scenario) {
  const counted = lines
    .map((line): Joined => {
      const region = line.shop === null ? undefined : regions["xyz".indexOf(line.shop)];
      return { ...line, region: region ?? null, matched: region !== undefined };
    })
    .filter((row) => tool === "select" || where.of(row) !== false);
  const needed = { total: [where, top], rate: [where, top, bottom], select: [where] }[tool];
  const anyUngrouped = counted.some(({ region }) => region === null);

  const figure = (rows: Joined[]) => {
    const known = rows.filter((row) => needed.every((formula) => formula.of(row) !== null));
    const sum = (formula: Formula<number | boolean>) =>
      known.reduce((so, row) => so + Number(formula.of(row)), 0);
    const counts = { known_rows: known.length, total_rows: rows.length };
    const sides = tool === "rate" && { numerator: String(sum(top)), denominator: String(sum(bottom)) };
    if (tool === "rate" && sum(bottom) === 0)
      return { status: "blocked", known_value: null, ...counts, ...sides };
    const status = known.length === rows.length && !anyUngrouped ? "complete" : "partial";
    return { status, ...counts, ...(sides || { known_value: String(sum(tool === "total" ? top : where)) }) };
  };
  const groups = ["N", "S", null]
    .map((key) => ({ key, rows: counted.filter(({ region }) => region === key) }))
    .filter(({ rows }) => rows.length > 0)
    .map(({ key, rows }) => ({ key, ...figure(rows) }));
  return {
    figures: { ...figure(counted), groups },
    unmatched: counted.filter(({ matched }) => !matched).length,
  };
}

it("agrees with a naive model on every figure, count and status", async () => {
  const tables = {
    lines: { columns: { shop: "text", a: "number", b: "number" } },
    shops: { columns: { shop: "text", region: "text" } },
  };
  await fc.assert(
    fc.asyncProperty(scenario, async (given) => {
      const { tool, top, bottom, where, lines, regions } = given;
      const takes = {
        total: { value: top.text },
        rate: { numerator: top.text, denominator: bottom.text },
        select: {},
      };
      const joined = { from: "lines", join: { table: "shops", on: "shop" }, group_by: "region" };
      const { measures } = await report(
        define(tables, { tool, where: where.text, ...joined, ...takes[tool] }),
        {
          lines: lines.map(({ shop, a, b }) => [shop, a?.toString() ?? null, b?.toString() ?? null]),
          shops: regions.map((region, index) => ["xyz".charAt(index), region]),
        },
      );
      const { figures, unmatched } = model(given);
      expect(measures).toMatchObject([figures]);
      expect(measures[0]?.limits.find(({ code }) => code === "unmatched-key")?.count ?? 0).toBe(unmatched);
    }),
    { seed: 4, numRuns: 300 },
  );
});
