import { expect, it } from "vitest";
import type { Property } from "@/lib/contracts/trace";
import { createCounter } from "@/lib/domain/trace/figures";
import { compareDraft } from "./compare-draft";

const A: Property = { id: "a", version: 1, kind: "never", when: "event.error" };
const B: Property = { id: "b", version: 1, kind: "authorized" };
const PREVIEWED = createCounter([A, B]).figures().properties;

it("stays current through a new order, description or version", () => {
  expect(compareDraft(PREVIEWED, [B, { ...A, description: "Why", version: 2 }])).toEqual({
    reason: null,
    outdated: [],
  });
});

it.each([
  ["a rule changes", [{ ...A, when: "!event.error" }, B], "has changed", ["a"]],
  ["one is removed", [A], "has changed", ["b"]],
  ["one is renamed", [A, { ...B, id: "c" }], "has changed", ["b"]],
  ["one is added", [A, B, { ...B, id: "c" }], "more properties", []],
  ["the draft has errors", undefined, "has errors", ["a", "b"]],
])("is stale when %s", (_, draft, reason, outdated) => {
  expect(compareDraft(PREVIEWED, draft)).toEqual({ reason: expect.stringContaining(reason), outdated });
});
