import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { TraceEvent } from "@/lib/contracts/trace";
import { describeEvent } from "./event-kinds";
import { MAX_LANES } from "./lanes";
import { type Row, rowsOf, unfolded } from "./rows";
import { searchEvents } from "./search-events";
import { relationOf, timelineOf } from "./timeline";

/** `a2` is number 2 of the stream a. */
function event(id: string, more: Partial<TraceEvent> = {}): TraceEvent {
  const [, stream = "", seq] = /^(.*\D)(\d+)$/.exec(id) ?? [];
  return { id, stream, seq: Number(seq), type: "submitted", ...more };
}

const lay = (...events: TraceEvent[]) => timelineOf({ id: "t", events, effects: "shown", faults: [] });
const sketch = (rows: Row[]) =>
  rows.map((row) =>
    row.kind === "fold"
      ? `fold ${row.from}-${row.to}, gaps ${row.gaps}`
      : row.kind === "event"
        ? row.entry.key
        : row.kind,
  );

describe("a trace's timeline", () => {
  it("keeps a call beside what it caused and the end last, and marks where no order is known", () => {
    const timeline = lay(
      event("a1"),
      event("a2"),
      event("a3", { type: "completed" }),
      event("b1", { caused_by: ["a1"] }),
      event("c1"),
    );
    expect(sketch(rowsOf(timeline)).join(" ")).toBe("a1 b1 unordered a2 unordered c1 unordered a3");
    expect(timeline.partial).toBe(true);
    expect(lay(event("a1"), event("b1", { caused_by: ["a1"] })).partial).toBe(false);
  });

  it("shows every event once, never above one that is before it, and never joins two streams in a lane", () => {
    const steps = fc.array(fc.tuple(fc.nat(15), fc.array(fc.nat(), { maxLength: 2 }), fc.boolean()), {
      maxLength: 60,
      size: "max",
    });
    const property = fc.property(steps, (made) => {
      const events: TraceEvent[] = [];
      for (const [number, causes, ends] of made) {
        const stream = `s${number}-`;
        const caused_by = causes.flatMap((cause) => events[cause % events.length]?.id ?? []);
        const seq = events.filter((each) => each.stream === stream).length + 1;
        events.push(event(`${stream}${seq}`, { caused_by, type: ends ? "completed" : "message" }));
      }
      const { entries, streams, lanes } = lay(...events.toReversed(), ...events);
      expect(entries.map(({ key }) => key).sort()).toEqual(events.map(({ id }) => id).sort());
      const misplaced = entries.filter((entry, at) =>
        entries.slice(0, at).some((above) => relationOf(entry, above) === "before"),
      );
      expect(misplaced).toEqual([]);
      const crossed = streams.filter(
        ({ name, lane, first, last, crowded }) =>
          !crowded &&
          entries.slice(first, last).some((each) => each.lane === lane && each.event.stream !== name),
      );
      expect(crossed).toEqual([]);
      expect(lanes).toBeLessThanOrEqual(MAX_LANES);
    });
    fc.assert(property, { seed: 8, numRuns: 60 });
  });

  it("puts a gap before the event that shows it, and counts those in a fold", () => {
    const timeline = lay(event("a1"), event("a3"), event("a4"), event("a5", { caused_by: ["lost"] }));
    expect(sketch(rowsOf(timeline, new Set([3])))).toEqual(["fold 0-2, gaps 1", "gap", "a5"]);
  });

  it("judges order across a fold by the events that show", () => {
    const timeline = lay(event("a1"), event("b1"), event("b2"));
    expect(sketch(rowsOf(timeline, new Set([0, 2])))).toEqual(["a1", "fold 1-1, gaps 0", "unordered", "b2"]);
  });

  it("opens a fold where it touches what shows", () => {
    const timeline = lay(...Array.from({ length: 100 }, (_, at) => event(`a${at + 1}`)));
    const opened = (from: number, to: number) => unfolded({ kind: "fold", from, to, gaps: 0 }, timeline);
    expect(opened(0, 49)).toEqual([40, 41, 42, 43, 44, 45, 46, 47, 48, 49]);
    expect(opened(97, 99)).toEqual([97, 98, 99]);
    expect(opened(10, 89)).toEqual(expect.arrayContaining([10, 89]));
  });

  it("lists both sides of a contradiction, and claims no order", () => {
    const timeline = lay(event("a2"), event("a1"), event("a1"), event("a1", { operation: "other" }));
    expect(timeline.contradiction).toBe("Different events have the id a1.");
    expect(sketch(rowsOf(timeline))).toEqual(["a1", "a1 (2)", "a2"]);
    expect(relationOf(timeline.entries[0]!, timeline.entries[2]!)).toBe("unordered");
  });

  it("searches headings and nested values, but not the names of fields", () => {
    const { entries } = lay(
      event("a1", { args: { items: [{ sku: "Lamp" }] } }),
      event("a2", { type: "acknowledged" }),
    );
    const found = (text: string) => searchEvents(entries, text).map(({ key }) => key);
    expect([found("LAMP"), found("reply"), found("sku")]).toEqual([["a1"], ["a2"], []]);
  });

  it("does not let a message's role pass for an effect", () => {
    expect(describeEvent(event("a1", { type: "message", role: "committed" }))).toBe("Message committed");
  });
});
