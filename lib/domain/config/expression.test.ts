import { describe, expect, it } from "vitest";
import { compileExpression, scopeOf } from "./expression";

const PAYLOAD = {
  amount: 240,
  price: 19.99,
  email: "a@example.com",
  items: [{ n: 1 }, { n: 2 }],
  tags: ["x", "y"],
  note: null,
  constructor: "text",
};

function run(source: string, payload = PAYLOAD) {
  const compiled = compileExpression(source, "bool");
  expect(compiled.error).toBeUndefined();
  return compiled.value(scopeOf({ actor: "bot", operation: "refund.create", target: "order:1", payload }));
}

it.each([
  "payload.amount * 2 > 100",
  "2 * payload.amount == 480",
  "payload.amount / 100 == 2.4",
  "payload.amount % 100 == 40",
  "payload.amount - 1 < 239.5",
  "payload.amount != 1",
  "payload.amount in [1, 240]",
  "size(payload.items) * payload.price > 39",
  "payload.items[1].n == 2",
  "payload.items.all(i, i.n > 0) && payload.items.exists_one(i, i.n == 2)",
  "payload.items.filter(i, i.n > 1).map(i, i.n * 2) == [4.0]",
  "(payload.items) . exists(i, i.n == 1)",
  "payload.exists(key, key == 'amount')",
  "'x' in payload.tags && 'amount' in payload && !('z' in (payload.tags))",
  "payload.tags.all(t, t in ['x', 'y'])",
  "payload.email.matches('@example\\\\.com$')",
  "payload.email // the sender\n  .matches('(?i)^A@')",
  "'.matches(' != payload.email",
  "has(payload.amount) && !has(payload.other) && !has(payload.toString)",
  "payload.?other.orValue(0) == 0",
  "payload.note == null",
  "payload.constructor == 'text'",
  "actor == 'bot' && operation.startsWith('refund.') && target.endsWith(':1')",
])("finds %j true", (source) => expect(run(source)).toEqual({ value: true }));

it.each([
  ["payload.other > 1", /No such key: other/],
  ["payload.email > 100", /types do not go together: string > int/],
  ["payload.amount", /did not give true or false/],
  ["payload.amount.all(x, true)", /expected a list or a map/],
  ["payload.email.all(x, true)", /string/],
])("gives an error, not an answer, for %j", (source, error) => {
  expect(run(source)).toEqual({ error: expect.stringMatching(error) });
});

it.each([
  ["payload.amount >", /Unexpected/],
  ["amount > 1", "Unknown variable: amount. Did you mean payload.amount?"],
  ["paylod.amount > 1", "Did you mean payload?"],
  ["payload.amount\u00A0> 1", "no-break space"],
  ["target", /must give true or false, not string/],
  ["target.matches('(?=a)')", /unsupported|invalid/i],
  ["target.re2_matches('a')", /overload/],
])("does not compile %j", (source, error) => {
  expect(compileExpression(source, "bool").error).toMatch(error);
});

describe("a hostile payload", () => {
  it("cannot make a pattern backtrack", () => {
    expect(run("payload.text.matches('^(a+)+$')", { text: `${"a".repeat(5000)}!` })).toEqual({
      value: false,
    });
  });

  it("cannot do so past a comment that holds a carriage return", () => {
    const source = `payload.text //${"/".repeat(80)}\r.x\n.matches('^(a+)+$')`;
    expect(run(source, { text: `${"a".repeat(5000)}!` })).toEqual({ value: false });
  });

  const doubled = (start: string, step: string) => `[${start}]${`.map(a, ${step})`.repeat(40)}`;

  it.each([
    "payload.xs.all(a, !payload.text.contains('b'))",
    "payload.xs.exists(a, a.price > 5)",
    "payload.xs.all(a, payload.xs == payload.xs)",
    "payload.text.matches(payload.text)",
    `size(${doubled("'a'", "a + a")}[0]) > 0`,
    `size(${doubled("[1]", "a + a")}[0]) > 0`,
    `${doubled("1", "[a, a]")}.all(a, a == a)`,
  ])("runs out of steps on %j", (source) => {
    const payload = { xs: Array.from({ length: 50_000 }, (_, n) => n), text: "a".repeat(500_000) };
    expect(run(source, payload)).toEqual({ error: "it would take more than 1,000,000 steps" });
  });

  it("leaves room for a rule that reads all of a large payload", () => {
    const payload = { xs: Array.from({ length: 50_000 }, (_, n) => n), text: "a".repeat(400_000) };
    const source =
      "payload.xs.all(a, a >= 0 && size(payload.xs) > 1) && !payload.text.lowerAscii().matches('b')";
    expect(run(source, payload)).toEqual({ value: true });
  });

  it.each(["payload.xs.all(a, payload.xs.all(b, a != -1))", "payload.xs.all(a, a in payload.xs)"])(
    "cannot stretch %j, nor pass it by running out",
    (source) => {
      const xs = Array.from({ length: 50_000 }, (_, n) => n);
      expect(run(source, { xs })).toEqual({ error: "it would take more than 1,000,000 steps" });
    },
  );
});
