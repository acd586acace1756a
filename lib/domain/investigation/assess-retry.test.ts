import { describe, expect, it } from "vitest";
import { PERMIT_END, reported, resolved, sighted, started, unstarted } from "@/test/outcome-facts";
import { assessRetry } from "./assess-retry";

const END_MS = Date.parse(PERMIT_END);
const twins = (...statuses) => ({ items: statuses.map((status) => ({ status })), more: false });
const advice = (bundle, more = {}) =>
  assessRetry({ bundle, incidents: [], twins: twins(), strayEffect: false, nowMs: END_MS + 1, ...more });

describe.each([
  ["observation", sighted("absent"), "safe", "the word of the observer billing"],
  ["resolution", resolved("failed"), "safe", "the word of Operator, who checked the ledger"],
  ["report", reported("failed"), "on-trust", "the word of the agent support-bot alone"],
] as const)("a failure settled by %s", (settled_by, facts, verdict, word) => {
  const failed = started("failed", { settled_by, ...facts });

  it("says whose word it rests on, once the permit is dead", () => {
    expect(advice(failed)).toEqual({ verdict, reason: expect.stringContaining(word) });
  });

  it.each([END_MS - 60_000, END_MS])("is not safe while the permit lives (%i)", (nowMs) => {
    expect(advice(failed, { nowMs })).toEqual({ verdict: "not-yet", reason: expect.stringContaining(word) });
  });

  it("is not safe while an incident is open", () => {
    expect(advice(failed, { incidents: [{ closed: {} }, { closed: null }] }).verdict).toBe("unsafe");
    expect(advice(failed, { incidents: [{ closed: {} }] }).verdict).toBe(verdict);
  });

  it("is not safe beside an effect that no action accounts for", () => {
    expect(advice(failed, { strayEffect: true }).verdict).toBe("unsafe");
  });

  it.each(["needs-review", "authorized", "executing", "unresolved", "completed"])(
    "is not safe beside a twin that is %s",
    (status) => {
      expect(advice(failed, { twins: twins("failed", status) }).verdict).toBe("unsafe");
    },
  );

  it("minds failed twins only if there are more than are listed", () => {
    expect(advice(failed, { twins: twins("failed") }).verdict).toBe(verdict);
    expect(advice(failed, { twins: { ...twins("failed"), more: true } }).verdict).toBe("unsafe");
  });
});

it("is not safe after a differing effect, though it was resolved as failed", () => {
  const bundle = started("failed", {
    settled_by: "resolution",
    ...resolved("failed"),
    ...sighted("mismatched"),
  });
  expect(advice(bundle).verdict).toBe("unsafe");
});

it.each(["executing", "unresolved"] as const)(
  "is never safe while %s, whatever is said and however late",
  (status) => {
    for (const facts of [{}, reported("failed"), reported("unknown"), resolved("failed", true)])
      for (const nowMs of [0, END_MS * 2])
        expect(advice(started(status, facts), { nowMs }).verdict).toBe("unsafe");
  },
);

it("is not safe once it has completed, and names the observer who saw it", () => {
  const facts = sighted("absent", "committed");
  facts.sightings[1].by = { ...facts.sightings[1].by, name: "bank" };
  expect(advice(started("completed", { settled_by: "observation", ...facts }))).toEqual({
    verdict: "unsafe",
    reason: "It took effect, on the word of the observer bank. A retry would do it twice.",
  });
});

it.each([
  ["needs-review", "not-needed"],
  ["authorized", "not-needed"],
  ["denied", "safe"],
  ["rejected", "safe"],
  ["expired", "safe"],
  ["cancelled", "safe"],
] as const)("says of one that is %s: %s, unless it took effect without a start", (status, verdict) => {
  expect(advice(unstarted(status)).verdict).toBe(verdict);
  expect(advice(unstarted(status), { incidents: [{ closed: {} }] }).verdict).toBe("unsafe");
});

it("is not safe to repeat an expired action whose twin has completed", () => {
  expect(advice(unstarted("expired"), { twins: twins("completed") })).toEqual({
    verdict: "unsafe",
    reason: "It never started, but a twin has completed, so a retry may repeat it.",
  });
});
