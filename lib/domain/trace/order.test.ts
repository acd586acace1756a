import fc from "fast-check";
import { expect, it } from "vitest";
import { compileProperties, event, minute } from "@/test/trace-scenario";
import { judgeTrace } from "./judge-trace";
import { isBefore, orderOf } from "./order";

const PROPERTIES = compileProperties(
  { kind: "never", when: 'event.type == "revoked" && event.target == "order:2"' },
  { kind: "preceded", when: 'event.type == "committed"', by: 'event.type == "authorized"', same: ["target"] },
  {
    kind: "followed",
    when: 'event.type == "committed"',
    by: 'event.type == "acknowledged"',
    same: ["target"],
  },
  { kind: "authorized" },
);
const RUNS = { seed: 8, numRuns: 300 };

const steps = fc.array(
  fc.record({
    stream: fc.constantFrom("a", "b", "c"),
    type: fc.constantFrom("authorized", "authorized", "revoked", "committed", "acknowledged"),
    target: fc.constantFrom("order:1", "order:1", "order:2"),
    causes: fc.array(fc.nat(), { maxLength: 2 }),
  }),
  { minLength: 1, maxLength: 10 },
);

/** Whole and finished, in the order in which they really happened. */
const histories = steps.map((all) => {
  const events = [];
  for (const [index, { stream, type, target, causes }] of all.entries()) {
    const seq = events.filter((each) => each.stream === stream).length + 1;
    const caused_by = index === 0 ? [] : causes.map((cause) => events[cause % index].id);
    events.push(event(`${stream}${seq}`, type, { target, caused_by, at: minute(index) }));
  }
  return [...events, event("z1", "completed", { caused_by: events.map(({ id }) => id) })];
});

const traceOf = (events) => ({ id: "t", events, effects: "shown", faults: [] });
const statusesOf = (events) =>
  judgeTrace(PROPERTIES, traceOf(events)).map((objection) => objection?.status ?? "pass");

it("changes no verdict, nor its evidence, when events are shuffled, repeated or their clocks skewed", () => {
  const disturbed = histories.chain((events) =>
    fc.tuple(
      fc.constant(events),
      fc.shuffledSubarray([...events, ...events], { minLength: events.length * 2 }),
      fc.array(fc.integer({ min: -600, max: 600 }), { minLength: 4, maxLength: 4 }),
    ),
  );
  const seen = new Set();
  fc.assert(
    fc.property(disturbed, ([events, shuffled, skews]) => {
      const skewed = shuffled.map((each) => ({
        ...each,
        at: minute(each.seq + skews["abcz".indexOf(each.stream)]),
      }));
      expect(judgeTrace(PROPERTIES, traceOf(skewed))).toEqual(judgeTrace(PROPERTIES, traceOf(events)));
      statusesOf(events).forEach((status, index) => seen.add(`${index} ${status}`));
    }),
    RUNS,
  );
  // Every verdict of every kind came up, but that `never` is not unknown on a whole trace.
  expect(seen.size).toBe(11);
});

it("orders two events exactly when numbers and causes lead from one to the other", () => {
  fc.assert(
    fc.property(histories, (events) => {
      const leads = (a, b) =>
        events.some(
          (before) =>
            (b.caused_by.includes(before.id) || (before.stream === b.stream && before.seq === b.seq - 1)) &&
            (before === a || leads(a, before)),
        );
      const placed = orderOf(traceOf(events)).events;
      for (const a of placed)
        expect(placed.map((b) => isBefore(a, b))).toEqual(placed.map((b) => leads(a.event, b.event)));
    }),
    { ...RUNS, numRuns: 100 },
  );
});

it("never turns a verdict into its opposite when an event is lost", () => {
  fc.assert(
    fc.property(histories, fc.nat(), (events, lost) => {
      const whole = statusesOf(events);
      const rest = statusesOf(events.toSpliced(lost % events.length, 1));
      expect(
        rest.filter(
          (status, index) => status !== "unknown" && (status === "pass" || whole[index] !== "fail"),
        ),
      ).toEqual([]);
    }),
    RUNS,
  );
});
