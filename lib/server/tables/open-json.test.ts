import { expect, it } from "vitest";
import { type Columns, read } from "@/test/table-files";

const COLUMNS: Columns = { id: "text", amount: "number", customer_name: "text" };
const FIRST = '{"id": 12345678901234567890, "amount": 0.10000000000000000001, "tags": [{"a": 1}]}';
const SECOND = '{"customer": {"name": "Zo\\u00eb"}, "amount": 1.234e3, "id": null, "__proto__": 1}';
const CELLS = [
  ["12345678901234567890", "0.10000000000000000001", null],
  [null, "1234", "Zoë"],
];

it.each([
  ["json", `[${FIRST},\n${SECOND}]`],
  ["json", `\uFEFF{"count": 2, "errors": [], "ids": [1], "data": {"items": [${FIRST}, ${SECOND}]}}`],
  ["jsonl", `${FIRST}\r\n\r\n${SECOND}\r\n`],
])("keeps every digit of %s, and finds keys that come late", async (format, content) => {
  expect(await read(content, COLUMNS, { decimal: "," })).toMatchObject({
    format,
    cells: CELLS,
    numbers: [1, 2],
  });
});

it.each(["[]", " [ ]\n", '{"orders": [], "count": 0}'])("has no rows in %j", async (content) => {
  expect((await read(content, COLUMNS)).rows).toBe(0);
});

it("reads a single object as one row", async () => {
  expect((await read('{"amount": 5, "tags": []}', { amount: "number" })).cells).toEqual([["5"]]);
});

it("takes the array that is named, or the only one with the columns", async () => {
  const content = '{"sales": [{"a": 1, "b": 2}], "refunds": [{"a": 3}], "voids": []}';
  expect((await read(content, { b: "number" })).sheet).toBe("sales");
  expect((await read(content, { a: "number" }, { sheet: "refunds" })).cells).toEqual([["3"]]);
  expect((await read(content, { a: "number" }, { sheet: "voids" })).rows).toBe(0);
  await expect(read(content, { a: "number" })).rejects.toThrow(/Set sheet to "sales", "refunds" or "voids"/);
});

it.each([
  { content: '[{"a": 1},\n{"a": 2}', cause: /Line 2 ends before/ },
  { content: '[{"a": 1},\n{"a": 2,}]', cause: /Line 2 is not valid JSON/ },
  { content: '[{"a": 1} {"a": 2}]', cause: /Line 1 is not valid JSON/ },
  { content: '{"a": 1}\n{"a": NaN}', cause: /Line 2 is not valid JSON/ },
  { content: '[{"a": 1, "a": 2}]', cause: /repeats the key "a"/ },
  { content: '[{"a": 1}, 2]', cause: /Row 2 is not an object/ },
  { content: '{"values": [1, 2]}', cause: /No header matches the column a/ },
  { content: "[{}]", cause: /No header matches the column a/ },
  { content: '[{"a": 1e999}]', cause: /Row 1, column a: "1e999" is not a number/ },
  { content: "[".repeat(100), cause: /nests deeper/ },
  { content: `[{"a": "${"x".repeat(1_100_000)}"}]`, cause: /record of more than/ },
])("says $cause", async ({ content, cause }) => {
  await expect(read(content, { a: "number" })).rejects.toThrow(cause);
});
