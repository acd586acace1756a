import { describe, expect, it } from "vitest";
import { define, valueOf } from "@/test/report-rows";
import { describeDefinition } from "./describe-definition";
import { readDefinition } from "./read-definition";
import { keyColumnsOf, windowEndOf } from "./table-needs";

const TABLES = `title: Sales
tables:
  sales: {key: id, columns: {id: text, shop: text, price: number, day: date}}
  shops: {columns: {shop: text, price: number, opened: date}, time_zone: Asia/Tokyo}
measures:
`;
const read = (text: string) => readDefinition({ text, format: "yaml" });
const withMeasure = (fields: string) => `${TABLES}  - {id: m, from: sales, ${fields}}\n`;
const errorsOf = (text: string) => {
  const result = read(text);
  return result.ok ? [] : result.refusal.errors;
};
const JOIN = "join: {table: shops, on: shop}";

describe("readDefinition", () => {
  it("gives YAML and JSON one digest, and takes a bare number for an expression", () => {
    const yaml = valueOf(read(withMeasure("tool: total, value: 1")));
    const json = valueOf(readDefinition({ text: JSON.stringify(yaml.document), format: "json" }));
    expect([json.digest, valueOf(read(json.source)).digest]).toEqual([yaml.digest, yaml.digest]);
  });

  it.each([
    ["tool: shell", "tool", "must be one of total, rate, select"],
    ["tool: total", "value", "is required"],
    ["tool: total, value: price, verified: true", "verified", "not a known field"],
    ["tool: total, value: prise", "value", "Did you mean price?"],
    ["tool: total, value: constructor", "value", "not a declared column"],
    ["tool: total, value: shop", "value", "must be a number, not text"],
    ["tool: total, value: price * day", "value", "cannot use * between a number and a date"],
    ["tool: total, value: (price", "value", "ends where a closing bracket should be"],
    ["tool: total, value: sum(price)", "value", "the only function is missing"],
    ["tool: total, value: shops.price", "value", "not a table that this measure reads"],
    [`tool: total, value: ${"(".repeat(900)}1${")".repeat(900)}`, "value", "nested deeper"],
    [`tool: total, value: price, ${JOIN}`, "value", "Write sales.price or shops.price"],
    ["tool: select, where: price", "where", "must be true or false"],
    ["tool: select, where: price = 1", "where", "Compare with =="],
    ["tool: select, where: price > 1 AND price < 2", "where", "Write && for and"],
    ["tool: select, where: price == null", "where", "missing(column)"],
    ["tool: select, where: day > 2030-01-31", "where", "Put a date in quotes"],
    ["tool: select, where: day > '2030-02-30'", "where", "is not a date"],
    ["tool: total, value: 1, group_by: price + 1", "group_by", "must be one column"],
    ["tool: total, value: 1, join: {table: sales, on: id}", "join.table", "under another name"],
    ["tool: total, value: 1, join: {table: shops, on: id}", "join.on", "not a declared column of shops"],
    [
      "tool: total, value: 1, window: {column: price, from: as_of, to: as_of}",
      "window.column",
      "date column",
    ],
    [
      "tool: total, value: 1, window: {column: day, from: today, to: as_of}",
      "window.from",
      "begin with as_of",
    ],
    [
      "tool: total, value: 1, window: {column: day, from: as_of - 1m, to: as_of}",
      "window.from",
      "such as 7d",
    ],
    [
      "tool: total, value: 1, window: {column: day, from: as_of, to: as_of - 7d}",
      "window.to",
      "later than from",
    ],
  ])("places the fault of measure %#", (fields, field, cause) => {
    expect(errorsOf(withMeasure(fields))).toMatchObject([
      { path: `measures[0].${field}`, line: 6, message: expect.stringContaining(cause) },
    ]);
  });

  it.each([
    ["key: id", "key: [id, id]", "tables.sales.key"],
    ["key: id", "deduplicate: identical", "tables.sales.deduplicate"],
    ["key: id", "key: id, deduplicate: {keep: latest, by: shop}", "tables.sales.deduplicate.by"],
    ["id: text", "id: text, __proto__: text", "tables.sales.columns.__proto__"],
    ["shops: {", "shops: {key: opened, ", "measures[0].join.on"],
    ["shops: {", "shops: {key: [shop, price], ", "measures[0].join.on"],
    ["from: sales", "from: constructor", "measures[0].from"],
    ["measures:", "measures:\n  - {id: m, from: sales, tool: total, value: 1}", "measures[1].id"],
    [
      "measures:",
      "measures:\n  - {id: n, from: sales, tool: total, value: 1, join: {table: shops, on: price}}",
      "measures[1].join.on",
    ],
  ])("refuses %s changed to %s", (before, after, path) => {
    expect(errorsOf(withMeasure(`tool: total, value: 1, ${JOIN}`).replace(before, after))).toMatchObject([
      { path },
    ]);
  });
});

it("takes a key from a join, and a window's end from the zone of its column", () => {
  const window = "window: {column: opened, from: start_of_day - 1d, to: start_of_day}";
  const { document } = valueOf(read(withMeasure(`tool: total, value: 1, ${JOIN}, ${window}`)));
  expect([keyColumnsOf(document, "sales"), keyColumnsOf(document, "shops")]).toEqual([["id"], ["shop"]]);
  const ends = ["sales", "shops", "other"].map((table) =>
    windowEndOf(document, table, Date.parse("2030-03-20T20:00Z")),
  );
  expect(ends).toEqual([Date.parse("2030-03-21T00:00+09:00"), Date.parse("2030-03-21T00:00+09:00"), null]);
});

it("puts a definition into words", () => {
  const document = define(
    { orders: { key: "id", columns: { id: "text", due: "date", sent: "date" } } },
    {
      tool: "select",
      from: "orders",
      where: "sent > due + 2 || missing(sent) && due < as_of",
      window: { column: "due", from: "start_of_month - 1mo", to: "start_of_month" },
    },
  );
  const { tables, measures } = describeDefinition(document);
  expect([...tables, ...measures].map(({ text }) => text)).toEqual([
    "Reads due, id and sent from orders. Each row is known by its id, which must not repeat. Dates are in UTC.",
    "Lists and counts the rows of orders where sent is after due + 2 days or (sent is missing and due is before the report's time). " +
      "Rows for which that cannot be decided are listed apart. " +
      "It keeps rows whose due is from 1 month before the start of the month up to, but not including, the start of the month.",
  ]);
});
