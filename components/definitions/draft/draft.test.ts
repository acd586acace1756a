import { describe, expect, it } from "vitest";
import type { MeasureDeclaration, TableDeclaration } from "@/lib/contracts/definition";
import type { ColumnType } from "@/lib/contracts/table";
import { readDefinition } from "@/lib/domain/definition/read-definition";
import { reachedColumns } from "./columns";
import { type Draft, newMeasure, toDocument, withTool } from "./draft";
import { newTable, withJoin, withMeasure } from "./edit-draft";
import { writeYaml } from "./write-yaml";

function file(types: Record<string, ColumnType>) {
  return Object.entries(types).map(([name, type]) => ({
    header: name,
    name,
    type,
    unknown: 0,
    unique: true,
  }));
}

const ORDERS = file({
  id: "text",
  customer: "text",
  qty: "number",
  unit_price: "number",
  placed: "date",
  city: "text",
});
const CUSTOMERS = file({ customer: "text", segment: "text", city: "text" });
const OFFERED = new Map([
  ["orders", ORDERS],
  ["key-accounts", CUSTOMERS],
]);

function read(text: string) {
  const found = readDefinition({ text, format: "yaml" });
  if (!found.ok) throw new Error(found.refusal.detail);
  return found.value;
}

const total = (more: object): MeasureDeclaration => ({
  id: "",
  tool: "total",
  from: "orders",
  value: "qty",
  ...more,
});
const draftOf = (measures: MeasureDeclaration[], tables: Record<string, TableDeclaration> = {}): Draft => ({
  title: "Sales",
  tables: { orders: newTable(ORDERS), ...tables },
  measures,
});
const finish = (draft: Draft) => read(JSON.stringify(toDocument(draft, OFFERED))).document;

describe("a draft from the form", () => {
  it("declares the columns in use and no others, not even one that is named in quotes", () => {
    const window = { column: "placed", from: "as_of - 7d", to: "as_of" };
    const { tables } = finish(draftOf([total({ value: "qty*unit_price", where: 'id != "city"', window })]));
    expect(tables.orders?.columns).toEqual({
      id: "text",
      qty: "number",
      unit_price: "number",
      placed: "date",
    });
  });

  it("keeps a type that was chosen over the one that was found", () => {
    const draft = draftOf([total({ group_by: "placed" })], { orders: { columns: { placed: "text" } } });
    expect(finish(draft).tables.orders?.columns).toEqual({ placed: "text", qty: "number" });
  });

  it("can count rows without using a column", () => {
    expect(
      finish(draftOf([total({ value: "1" })], { orders: { columns: {} } })).tables.orders?.columns,
    ).toEqual({ id: "text" });
  });

  it("leaves out what is blank, and gives each new measure an id that is free", () => {
    const blank = { title: " ", unit: "", meaning: "", where: "", group_by: "" };
    const draft = draftOf([total({ title: "Café sales" }), total({ id: "cafe-sales" }), total(blank)]);
    const { measures } = finish(draft);
    expect(measures.map(({ id }) => id)).toEqual(["cafe-sales-2", "cafe-sales", "total"]);
    expect(measures[2]).toEqual({ id: "total", tool: "total", from: "orders", value: "qty" });
  });

  it("joins on the column that both have, and tells namesakes apart", () => {
    const joined = withJoin(
      draftOf([total({})], { "key-accounts": { columns: {} } }),
      OFFERED,
      0,
      "key-accounts",
    );
    const [measure = newMeasure("orders")] = joined.measures;
    const group_by = reachedColumns(joined, OFFERED, measure).at(-1)?.written;
    const { tables, measures } = finish(withMeasure(joined, 0, { ...measure, group_by }));
    expect(measures[0]).toMatchObject({
      join: { table: "key-accounts", on: "customer" },
      group_by: "key-accounts.city",
    });
    expect(tables["key-accounts"]).toEqual({ key: "customer", columns: { customer: "text", city: "text" } });
    expect(tables.orders?.columns).not.toHaveProperty("city");
  });

  it("carries the formula from a total to a rate, and leaves no field of the old tool", () => {
    const rate = withTool(total({ unit: "EUR" }), "rate");
    expect(rate).toEqual({
      id: "",
      from: "orders",
      unit: "EUR",
      tool: "rate",
      numerator: "qty",
      denominator: "",
    });
    expect(withTool(rate, "select")).toEqual({
      id: "",
      from: "orders",
      unit: "EUR",
      tool: "select",
      where: "",
    });
  });
});

const WRITTEN = `# Agreed with finance
title: Sales
tables:
  orders:
    dataset: orders-2030
    key: [id]
    columns: {id: text, customer: text, qty: number, unitPrice: number, placed: date, gone: boolean}
    deduplicate: {keep: latest, by: placed}
    decimal: "," # as the shop exports it
    header_row: 3
  key-accounts:
    columns: {customer: text, city: text}
measures:
  # Before tax
  - {id: revenue, tool: total, from: orders, value: qty * unitPrice, meaning: What was invoiced}
  # For the map
  - id: by-city
    tool: rate
    from: orders
    numerator: qty
    denominator: "1"
    join: {table: key-accounts, on: [customer]}
    group_by: city
`;

describe("a definition that was written in YAML", () => {
  const { document } = read(WRITTEN);

  it("comes through the form untouched, though the files spell and offer other columns", () => {
    expect(writeYaml(toDocument(document, OFFERED), WRITTEN)).toBe(WRITTEN);
  });

  it("changes only where the form changed it", () => {
    expect(writeYaml({ ...document, title: "2030" }, WRITTEN)).toBe(WRITTEN.replace("Sales", '"2030"'));
  });

  it("keeps a measure's comment with that measure", () => {
    const changed = { ...document, measures: document.measures.slice(1) };
    const yaml = writeYaml(changed, WRITTEN);
    expect(read(yaml).document).toEqual(changed);
    expect(yaml).toContain("# For the map");
    expect(yaml).not.toContain("# Before tax");
  });

  it("means what the form says, even where an alias ties two places together", () => {
    const aliased = WRITTEN.replace("title: Sales", "title: &name Sales").replace(
      "What was invoiced",
      "*name",
    );
    const changed = { ...document, title: "Other", measures: [total({ id: "revenue", meaning: "Sales" })] };
    expect(read(writeYaml(changed, aliased)).document).toEqual(changed);
  });
});
