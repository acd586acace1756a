import { expect, it } from "vitest";
import { compareEffect } from "./compare-effect";

const results = (expected, observed, target = "t") =>
  compareEffect(
    { operation: "o", target: "t", payload: expected },
    { operation: "o", target, payload: observed },
  ).map(({ name, result }) => `${name} ${result}`);

it("compares the top-level fields that both have, each as a whole, and puts differences first", () => {
  const expected = { note: "x", to: { a: 1, b: 2 }, lines: { a: 1 }, amount: 5, memo: null };
  const observed = { fee: 1, to: { b: 2, a: 1 }, lines: { a: 1, b: 2 }, amount: "5", memo: null };
  expect(results(expected, observed)).toEqual([
    ...["lines differs", "amount differs"],
    ...["operation agrees", "target agrees", "to agrees", "memo agrees"],
    ...["note not-compared", "fee not-compared"],
  ]);
});

it("compares the target where no payload was observed", () => {
  expect(results({ constructor: 1 }, null, "other")).toEqual([
    "target differs",
    "operation agrees",
    "constructor not-compared",
  ]);
});
