import fc from "fast-check";
import { expect, it } from "vitest";
import { RUN_LIMITS } from "@/lib/contracts/run-limits";
import { Trace } from "@/lib/contracts/trace";
import { isBefore, orderOf } from "../trace/order";
import { placeMoments } from "./place-moments";

const momentsOf = (spans) =>
  spans.map(([from, length], index) => ({
    id: `m${index}`,
    from,
    to: from + length,
    causes: [],
    fields: { type: "message" },
  }));
const traceOf = (moments) => ({ id: "r", effects: "shown", ...placeMoments(moments) });

it("puts one event before another exactly when it was over before the other began", () => {
  const span = fc.tuple(fc.nat(10), fc.constantFrom(0, 0, 0, 1, 5));
  fc.assert(
    fc.property(fc.array(span, { maxLength: 20, size: "max" }), (spans) => {
      const moments = momentsOf(spans);
      const { events, gaps } = orderOf(traceOf(moments));
      const placed = new Map(events.map((each) => [each.event.id, each]));
      const pairs = (before) => moments.map((a) => moments.map((b) => Number(before(a, b))).join(""));
      expect(gaps).toEqual([]);
      expect(pairs((a, b) => isBefore(placed.get(a.id), placed.get(b.id)))).toEqual(
        pairs((a, b) => a.to < b.from),
      );
    }),
    { seed: 20_300_103, numRuns: 200 },
  );
});

it("keeps within a trace's limits, and says so when that loses order", () => {
  const crowd = (count) => traceOf(momentsOf([...Array.from({ length: count }, () => [0, 0]), [1, 0]]));
  expect(Trace.parse(crowd(RUN_LIMITS.tracedAtOnce)).faults).toEqual([]);
  expect(Trace.parse(crowd(300)).faults).toEqual([expect.stringContaining("at once")]);
});
