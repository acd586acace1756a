import { expect, it } from "vitest";
import { exactSpan, roughSpan } from "./wording";

it("never rounds the time left up", () => {
  expect([999, 59_999, 60_000, 86_399_999].map(roughSpan)).toEqual(["0 s", "59 s", "1 min", "23 h"]);
});

it("states how long an approval lasts exactly", () => {
  expect([3_600_000, 5_400_000, 1500].map(exactSpan)).toEqual(["1 hour", "90 minutes", "1,500 milliseconds"]);
});
