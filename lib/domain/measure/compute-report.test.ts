import { describe, expect, it } from "vitest";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { ReportResult } from "@/lib/contracts/report-result";
import { invalid } from "@/lib/contracts/result";
import { brief, define, report, rowsOf, tryReport } from "@/test/report-rows";

const sales = { key: "id", columns: { id: "text", customer: "text", amount: "number", day: "date" } };
const customers = { key: "customer", columns: { customer: "text", region: "text" } };
const total = { tool: "total", from: "sales", value: "amount" };
const byRegion = { ...total, join: { table: "customers", on: "customer" }, group_by: "region" };
const day = (date: number) => Date.UTC(2030, 2, date);
const sale = (id: string | null, customer: string | null, amount: string | null, date: number | null = 1) => [
  id,
  customer,
  amount,
  date && day(date),
];
const REGIONS = [
  ["A", "North"],
  ["B", "South"],
];

async function regions(rows: ReturnType<typeof sale>[], partners: (string | null)[][] = REGIONS) {
  const { measures } = await report(define({ sales, customers }, byRegion), {
    sales: rows,
    customers: partners,
  });
  return measures.flatMap((each) => [
    brief(each),
    ...(each.groups ?? []).map((one) => `${one.key}: ${brief(one)}`),
  ]);
}

describe("a total", () => {
  it("names the rows that it lacks, and passes on no figure without them", async () => {
    const rows = [sale("S1", "A", "0.1"), sale("S2", "A", null), sale("S3", "A", "0.2")];
    const result = await report(define({ sales }, total), { sales: rows });
    expect(ReportResult.parse(result)).toEqual(result);
    expect(result.measures[0]).toMatchObject({
      value: null,
      known_value: "0.3",
      limits: [{ count: 1, rows: ["S2"] }],
    });
    expect(result.measures[0]?.limits[0]?.sample).toEqual({
      columns: ["id", "amount", "customer", "day"],
      rows: [{ number: 3, cells: ["S2", null, "A", "2030-03-01"] }],
    });
    expect(result.handoff).toBe(
      "Test. m0: known subtotal 0.3, from 2 of 3 rows. The complete total is unknown, because amount is missing in 1 row (S2).",
    );
  });

  it("tells unavailable, truncated and empty apart", async () => {
    const results = await Promise.all(
      (["unavailable", "partial", "complete"] as const).map((status) =>
        report(define({ sales }, total), {
          sales: rowsOf([], { coverage: { status, seen: 0, expected: 8 } }),
        }),
      ),
    );
    expect(results.map(({ handoff }) => handoff)).toEqual([
      "Test. m0: no figure can be given, because sales is unavailable.",
      "Test. m0: known subtotal 0, with no row seen that counts. The complete total is unknown, because sales is only part of its source, with 0 seen of 8 rows expected.",
      "Test. m0: total 0, as sales is complete and has no rows.",
    ]);
    expect(results[0]?.receipt.inputs).toEqual({ sales: null });
  });

  it("does not know a row that divides by zero", async () => {
    const { measures } = await report(define({ sales }, { ...total, value: "1 / amount" }), {
      sales: [sale("S1", "A", "3"), sale("S2", "A", "0")],
    });
    expect(measures.map(brief)).toEqual(["partial 0.33333333333333333333 1/2 zero-denominator"]);
  });

  it("keeps from <= date < to, doubts an undated row, and needs data observed after the window", async () => {
    const document = define(
      { sales },
      { ...total, window: { column: "day", from: "2030-03-02", to: "2030-03-04" } },
    );
    const rows = [1, 2, 3, 4].map((date) => sale(`S${date}`, "A", String(10 ** date), date));
    const figure = async (input: ReturnType<typeof rowsOf>) =>
      (await report(document, { sales: input })).measures.map(brief);
    expect(await figure(rowsOf(rows, { observedAt: day(4) }))).toEqual(["complete 1100 2/2"]);
    expect(await figure(rowsOf(rows, { observedAt: day(4) - 1 }))).toEqual([
      "partial 1100 2/2 partial-source",
    ]);
    expect(await figure(rowsOf([...rows, sale("S5", "A", "1", null)]))).toEqual([
      "partial 1100 2/3 missing-value",
    ]);
  });
});

describe("groups", () => {
  it("leaves a group complete when only another lacks a value", async () => {
    expect(await regions([sale("S1", "B", null), sale("S2", "A", "5")])).toEqual([
      "partial 5 1/2 missing-value",
      "North: complete 5 1/1",
      "South: partial 0 0/1 missing-value",
    ]);
  });

  it("calls none complete while a row has no partner, or its partner no group", async () => {
    expect(await regions([sale("S1", "Z", "1"), sale("S2", null, "2"), sale("S3", "A", "5")])).toEqual([
      "partial 8 3/3 unmatched-key",
      "North: partial 5 1/1 unmatched-key",
      "null: partial 3 2/2 unmatched-key",
    ]);
    expect(await regions([sale("S1", "C", "1"), sale("S2", "A", "5")], [...REGIONS, ["C", null]])).toEqual([
      "partial 6 2/2 missing-value",
      "North: partial 5 1/1 missing-value",
      "null: partial 1 1/1 missing-value",
    ]);
  });

  it("passes the joined table's coverage on to each", async () => {
    const partial = rowsOf(REGIONS, { coverage: { status: "partial", seen: null, expected: null } });
    const result = await report(define({ sales, customers }, byRegion), {
      sales: [sale("S1", "A", "1")],
      customers: partial,
    });
    expect(result.measures[0]?.groups?.[0]?.limits).toMatchObject([
      { code: "partial-source", table: "customers" },
    ]);
  });

  it("takes any text for a key", async () => {
    const rows = [sale("S1", "__proto__", "1"), sale("\uD800", "x\uDC00", null)];
    const { measures } = await report(define({ sales }, { ...total, group_by: "customer" }), { sales: rows });
    expect(measures[0]?.groups?.map(({ key }) => key)).toEqual(["__proto__", "x\uFFFD"]);
  });

  it("orders numbers by size and takes 1.50 for 1.5", async () => {
    const rows = ["10", "1.50", "9", "1.5"].map((amount, index) => sale(`S${index}`, "A", amount));
    const { measures } = await report(define({ sales }, { ...total, group_by: "amount" }), { sales: rows });
    expect(measures[0]?.groups?.map(({ key, value }) => `${key}=${value}`)).toEqual([
      "1.5=3",
      "9=9",
      "10=10",
    ]);
  });
});

describe("keys", () => {
  it("blocks only the measures that read a table whose key repeats, and shows both rows", async () => {
    const { measures } = await report(define({ sales, customers }, total, byRegion), {
      sales: [sale("S1", "B", "1")],
      customers: [...REGIONS, ["A", "West"]],
    });
    expect(measures.map(brief)).toEqual(["complete 1 1/1", "blocked null null/null duplicate-key"]);
    expect(measures[1]).toMatchObject({
      groups: [],
      limits: [{ table: "customers", rows: ["A"], sample: { rows: [{ number: 2 }, { number: 4 }] } }],
    });
  });

  it("counts a row that has no key, and says so", async () => {
    const { measures } = await report(define({ sales }, total), {
      sales: [sale(null, "A", "1"), sale(null, "A", "1")],
    });
    expect(measures.map(brief)).toEqual(["partial 2 2/2 missing-value"]);
    expect(measures[0]?.limits[0]?.rows).toEqual(["row 2", "row 3"]);
  });

  it("does not run the parts of a key together", async () => {
    const rows = [
      sale("a", "bc", "1"),
      sale("ab", "c", "1"),
      sale("a / b", "c", "1"),
      sale("a", "b / c", "1"),
    ];
    const { measures } = await report(define({ sales: { ...sales, key: ["id", "customer"] } }, total), {
      sales: rows,
    });
    expect(measures.map(brief)).toEqual(["complete 4 4/4"]);
  });

  const latest = { keep: "latest", by: "day" };
  it.each([
    ["identical", ["1@1", "1.0@1"], "1", 1],
    ["identical", ["1@1", "2@1"], null, 0],
    [latest, ["1@1", "3@3", "2@2"], "3", 2],
    [latest, ["1@1", "2@1", "3@2", "3@2"], "3", 3],
    [latest, ["1@2", "2@2", "3@1"], null, 0],
    [latest, ["1@0", "2@2"], null, 0],
  ])("deduplicates by %j the rows %j", async (deduplicate, versions, value, dropped) => {
    const rows = versions.map((each) =>
      sale("S1", "A", each.split("@")[0] ?? "", Number(each.at(-1)) || null),
    );
    const { measures, tables } = await report(define({ sales: { ...sales, deduplicate } }, total), {
      sales: rows,
    });
    expect([measures[0]?.value, tables[0]?.dropped_rows]).toEqual([value, dropped]);
  });

  it("joins two tables each to the other", async () => {
    const columns = { id: "text", amount: "number" };
    const joining = (from: string, table: string) => ({
      ...total,
      from,
      value: `${table}.amount`,
      join: { table, on: "id" },
    });
    const document = define({ a: { columns }, "b-2": { columns } }, joining("a", "b-2"), joining("b-2", "a"));
    const { measures } = await report(document, { a: [["x", "1"]], "b-2": [["x", "2"]] });
    expect(measures.map(brief)).toEqual(["complete 2 1/1", "complete 1 1/1"]);
  });
});

it("pools a rate over rows where both sides are known, and gives none over zero", async () => {
  const trials = { columns: { won: "number", tried: "number" } };
  const document = define(
    { trials },
    { tool: "rate", from: "trials", numerator: "won", denominator: "tried" },
  );
  const figure = async (...rows: string[]) =>
    (
      await report(document, { trials: rows.map((row) => row.split("/").map((cell) => cell || null)) })
    ).measures.map(brief);
  expect(await figure("1/10", "90/100", "/50")).toEqual(["partial 0.82727272727272727273 2/3 missing-value"]);
  expect(await figure("1/5", "1/-5")).toEqual(["blocked null 2/2 zero-denominator"]);
});

it("lists the rows that a select cannot decide apart", async () => {
  const { measures } = await report(
    define({ sales }, { tool: "select", from: "sales", where: "amount > 1" }),
    {
      sales: [sale("S1", "A", "2"), sale("S2", "A", null), sale("S3", "A", "1")],
    },
  );
  expect(measures).toMatchObject([
    { known_value: "1", known_rows: 2, total_rows: 3, rows: ["S1"], unknown_rows: ["S2"] },
  ]);
});

it("gives one result whatever the order of members, and whatever the time if it reads none", async () => {
  const reversed = { key: "id", columns: Object.fromEntries(Object.entries(sales.columns).reverse()) };
  const rows = [sale("S1", "A", null), sale("S2", "Z", "1")];
  const one = await report(define({ sales, customers }, byRegion), { sales: rows, customers: REGIONS }, 0);
  const other = await report(define({ customers, sales: reversed }, byRegion), {
    customers: REGIONS,
    sales: rows.map((row) => row.toReversed()),
  });
  expect(JSON.stringify(other)).toBe(JSON.stringify(one));
});

describe("limits", () => {
  const many = Array.from({ length: REPORT_LIMITS.groups + 100 }, (_, n) => sale(`S${n}`, "A", null));
  const detailOf = async (measure: object, rows: Parameters<typeof tryReport>[1][string]) => {
    const result = await tryReport(define({ sales }, measure), { sales: rows });
    return result.ok ? null : result.refusal.detail;
  };

  it("counts every row that it does not name, in a short sentence", async () => {
    const { measures, handoff } = await report(define({ sales }, total), { sales: many });
    const { count, rows, sample } = measures[0]?.limits[0] ?? {};
    expect([count, rows?.length, sample?.rows.length]).toEqual([5100, 1000, 50]);
    expect(handoff).toContain("in 5,100 rows (S0, S1, S2 and 5,097 more).");
  });

  it("stops at the row that passes a limit", async () => {
    expect(await detailOf({ ...total, group_by: "id" }, many)).toContain(
      "In row 5002, m0 passes the limit of 5,000 groups",
    );
    const power = Array(30).fill("amount").join("*");
    expect(await detailOf({ ...total, value: power }, [sale("S1", "A", "9".repeat(20))])).toContain(
      "grows past",
    );
    expect(
      await detailOf({ ...total, where: "day + amount > as_of" }, [sale("S1", "A", "9".repeat(20))]),
    ).toContain("a date is moved");
  });

  it("refuses a result that is too large to keep", async () => {
    const rows = Array.from({ length: 9 }, (_, n) => sale(`S${n}`, String(n).repeat(999_999), "1"));
    expect(await detailOf({ ...total, group_by: "customer" }, rows)).toContain("past its limit of 8,000,000");
  });

  it("names the table that could not be read", async () => {
    const broken = rowsOf([], {
      read: () => Promise.resolve(invalid({ path: "", message: "Row 3 is short." })),
    });
    expect(await detailOf(total, broken)).toBe("tables.sales: Row 3 is short.");
  });
});
