import fc from "fast-check";
import { expect, it } from "vitest";
import { parseJson } from "./parse-json";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

it.each(["0.1", "1.50", "1e2", "0.10000000000000001", "9007199254740992", "-0", "1e21", "0e999", "5e-324"])(
  "takes the number %s",
  (text) => expect(parseJson(text)).toEqual({ ok: true, value: Number(text) }),
);

it.each([
  ['{"id": 7960607143101464577}', "id", /would change to 7960607143101465000/],
  ["[1, 9007199254740993]", "[1]", /would change/],
  ["[9007199254740993.0]", "[0]", /would change/],
  ["[9.007199254740993e15]", "[0]", /would change/],
  ['{"a": [0.123456789012345678]}', "a[0]", /more than 17 significant digits/],
  ["[1e400]", "[0]", /out of range/],
  ["[1e-400]", "[0]", /out of range/],
  ['{"a": 1, "a": 1}', "a", /duplicate key/],
  ['{"a": {"b": 1, "\\u0062": 2}}', "a.b", /duplicate key/],
  ['{"unit price": "\\ud83d"}', '["unit price"]', /lone surrogate/],
  [nested(65), "[0][0][0][0]", /deeper than 64/],
])("refuses %s, and says where", (text, path, message) => {
  expect(parseJson(text).refusal).toMatchObject({
    code: "invalid-request",
    errors: [{ path, message: expect.stringMatching(message) }],
  });
});

it.each([nested(64), '[{"a": 1}, {"a": 2}]', '{"a": "\\\\", "b": "\\"a\\": 99999999999999999999"}'])(
  "does not mistake %s for a fault",
  (text) => expect(parseJson(text)).toEqual({ ok: true, value: JSON.parse(text) }),
);

it.each([
  ["", /it is empty/],
  ['{\n  "a": 1,\n}', /line 3, column 1/],
  ['{"a": "b: NaN, \\"", "c": [ ],\r\n "d": NaN}', /line 2, column 7, and found "NaN}"/],
  ["[\n  [1],\n]", /line 3, column 1, and found "]"/],
  ["```json\n{}\n```", /line 1, column 1, and found "```json"/],
])("says what is wrong with %j", (text, detail) => {
  expect(parseJson(text).refusal).toMatchObject({
    code: "malformed-json",
    detail: expect.stringMatching(detail),
  });
});

it("takes whatever JSON.stringify writes", () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 6, stringUnit: "binary" }), (text) => {
      expect(parseJson(text)).toEqual({ ok: true, value: JSON.parse(text) });
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("finds a fault after a string of millions of escapes", () => {
  expect(parseJson(`["${"\\n".repeat(4e6)}",x]`).refusal.detail).toContain("column 8000005");
});
