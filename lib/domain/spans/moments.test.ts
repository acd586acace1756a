import fc from "fast-check";
import { expect, it } from "vitest";
import { exportOf, span, spanId, tool, TRACE_ID, traceOf } from "@/test/spans";
import { compileProperties } from "@/test/trace-scenario";
import { judgeTrace } from "../trace/judge-trace";
import { isBefore, orderOf } from "../trace/order";

const is = (type, operation) => `event.type == "${type}" && event.operation == "${operation}"`;
const PROPERTIES = compileProperties(
  { kind: "preceded", when: is("submitted", "put"), by: is("submitted", "get") },
  { kind: "preceded", when: is("submitted", "put"), by: is("acknowledged", "get") },
  { kind: "followed", when: is("submitted", "put"), by: is("submitted", "get") },
  { kind: "preceded", when: 'event.type == "completed"', by: is("acknowledged", "put") },
  { kind: "never", when: is("submitted", "drop") },
);
const verdicts = (trace) => judgeTrace(PROPERTIES, trace).map((each) => each?.status ?? "pass");

const root = span(1, 0, [0, 100]);
const get = (times, more = {}) => span(2, 1, times, tool("get"), more);
const put = (times, more = {}) => span(3, 1, times, tool("put"), more);

it.each([
  ["well apart", [10, 12.3], [14, 15], "pass pass"],
  ["the other way round", [14, 15], [10, 12.3], "fail fail"],
  ["overlapping", [10, 20], [14, 15], "pass fail"],
  ["apart by less than a cut-off millisecond can hide", [10, 10.5], [11, 12], "pass unknown"],
  ["in one millisecond", [10, 10.1], [10, 10.2], "unknown unknown"],
  ["close together on a fine clock", [10.11, 10.12], [10.13, 10.14], "pass pass"],
  ["one of which ends before it starts", [12, 10], [14, 15], "unknown unknown"],
])("orders calls of one process: %s", (_, first, second, expected) => {
  expect(
    verdicts(traceOf(exportOf([root, get(first), put(second)])))
      .slice(0, 2)
      .join(" "),
  ).toBe(expected);
});

const REMOTE = { flags: 0x300 };
it.each([
  ["unknown", {}, REMOTE],
  ["unknown", {}, { kind: 2 }],
  ["unknown", { "process.pid": { intValue: 1 } }, REMOTE],
  ["pass", {}, { kind: 2, flags: 0x100 }],
  ["pass", { "process.pid": { intValue: 1 }, "host.name": "a" }, REMOTE],
  ["pass", { "service.instance.id": "a" }, REMOTE],
  ["pass", {}, { ...REMOTE, links: [{ traceId: TRACE_ID, spanId: spanId(2) }] }],
])("gives %s for the resource %j and a span with %j", (expected, resource, more) => {
  expect(verdicts(traceOf(exportOf([root, get([10, 12]), put([20, 22], more)], resource)))[0]).toBe(expected);
});

it("never compares the clocks of two resources", () => {
  const trace = traceOf(
    exportOf([root, get([10, 12])], { "host.name": "a" }),
    exportOf([put([20, 22])], { "host.name": "b" }),
  );
  expect(verdicts(trace)[0]).toBe("unknown");
});

it("does not put the end of the trace after a call that outlived the root", () => {
  const ends = (end) => verdicts(traceOf(exportOf([root, put([90, end])])))[3];
  expect([ends(100), ends(110)]).toEqual(["pass", "unknown"]);
});

it("needs few streams for a long run, and judges none that needs too many", () => {
  const calls = (count, step) =>
    Array.from({ length: count }, (_, at) => span(at + 2, 1, [at * step, at * step + 3.2], tool("get")));
  const { events } = traceOf(exportOf([span(1, 0, [0, 1000]), ...calls(300, 3)]));
  expect(new Set(events.map(({ stream }) => stream)).size).toBe(2);
  expect(orderOf(traceOf(exportOf([root, ...calls(257, 0)])))).toBe("It has more than 256 streams.");
});

/** A run as it truly happened, in tenths of a millisecond. Each span starts after its parent has. */
const runs = fc
  .array(
    fc.record({
      parent: fc.nat(),
      host: fc.constantFrom(0, 0, 0, 1, 2),
      wait: fc.integer({ min: 1, max: 60 }),
      lasts: fc.integer({ min: 1, max: 40 }),
      operation: fc.constantFrom("get", "get", "put", "put", "drop", null),
    }),
    { minLength: 2, maxLength: 10 },
  )
  .map((steps) => {
    const run = [{ id: 1, host: 0, start: 3, end: 900 }];
    for (const { parent: pick, wait, lasts, ...step } of steps) {
      const parent = run[pick % run.length];
      const start = parent.start + wait;
      run.push({ ...step, id: run.length + 1, parent, start, end: start + lasts });
    }
    return run;
  });

/** As the JavaScript SDK records it, on replicas whose resources are all alike. */
function record({ id, parent, host, start, end, operation }, skews = [0, 0, 0]) {
  const from = Math.floor(start / 10) + skews[host];
  const flags = parent && parent.host !== host ? 0x300 : 0x100;
  return span(id, parent?.id ?? 0, [from, from + (end - start) / 10], operation ? tool(operation) : {}, {
    flags,
  });
}

const skewing = fc.array(fc.integer({ min: -5000, max: 5000 }), { minLength: 3, maxLength: 3 });

it("claims no order that is untrue, and no verdict changes with shuffling, batches, repeats or skewed clocks", () => {
  const seen = new Set();
  fc.assert(
    fc.property(runs, skewing, fc.gen(), (run, skews, gen) => {
      const plain = traceOf(exportOf(run.map((each) => record(each))));
      const sent = [...run, ...gen(fc.subarray, run)].map((each) => record(each, skews));
      const shuffled = gen(fc.shuffledSubarray, sent, { minLength: sent.length });
      const batches = [];
      while (shuffled.length > 0)
        batches.push(exportOf(shuffled.splice(0, gen(fc.integer, { min: 1, max: 5 }))));
      const mixed = traceOf(...batches);
      expect([mixed.faults, verdicts(mixed)]).toEqual([[], verdicts(plain)]);
      for (const verdict of verdicts(mixed).slice(0, 2)) seen.add(verdict);

      const calls = orderOf(mixed).events.filter(({ event }) => event.type !== "completed");
      const truth = ({ event }) =>
        run[Number.parseInt(event.id, 16) - 1][event.type === "submitted" ? "start" : "end"];
      expect(calls.filter((a) => calls.some((b) => isBefore(a, b) && truth(a) >= truth(b)))).toEqual([]);
    }),
    { seed: 8, numRuns: 80 },
  );
  expect([...seen].sort()).toEqual(["fail", "pass", "unknown"]);
});
