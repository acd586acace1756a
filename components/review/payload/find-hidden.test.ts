import { expect, it } from "vitest";
import { findHidden } from "./find-hidden";

it("finds nothing in ordinary writing", () => {
  expect(findHidden({ note: "Zoë\n\tשלום 東京", amount: 1 })).toEqual({ count: 0, first: [] });
});

it("counts every key and value, and names the first three", () => {
  const found = findHidden({ to: "a\u202E", lines: ["ok", "\u200B", "\u00A0"], z: { "k\u200D": 1 } });
  expect(found).toEqual({ count: 4, first: ["to", "lines[1]", "lines[2]"] });
});
