import { describe, expect, it } from "vitest";
import { published } from "@/test/evidence-moves";
import {
  after,
  AGENT,
  approvedBy,
  configured,
  proposed,
  refund,
  REVIEWER,
  revisedBy,
  started,
} from "@/test/moves";
import { given } from "@/test/scenario";

const ORDER = "orders/A-1";
const SOURCE = `source:${ORDER}`;
const needing = (evidence = {}) =>
  configured({
    operations: {
      "refund.create": { evidence: { refs: { order: '"orders/" + payload.order' }, ...evidence } },
    },
  });
const citing = (version?) => proposed(refund(240), { input_refs: [{ ref: ORDER, version }] });
const APPROVED = [published(ORDER, "7"), citing("7"), approvedBy(REVIEWER)];

describe("a source that moves on", () => {
  it("voids the approval, and the history says why", () => {
    const { scene } = given(needing(), ...APPROVED)
      .when(published(ORDER, "8"))
      .then({
        status: "needs-review",
        next: { step: "revise" },
        invalidated: [`${SOURCE} source-changed`, "approval upstream"],
        approval: { decisions: [{ void: true, void_cause: "source-changed" }] },
        input_refs: [{ version: "7", verified: true, current: false, published: { version: "8" } }],
      });
    expect(scene.history.find(({ type }) => type === "source.changed").data).toMatchObject({
      from: "7",
      to: "8",
    });
  });

  it("voids it for good, though it moves back before anything reads the action", () => {
    given(needing(), ...APPROVED)
      .when(published(ORDER, "8"), published(ORDER, "7"), started())
      .then({ refused: "obligations-unmet", verdicts: { [SOURCE]: "pass", approval: "unknown" } });
  });

  it("is not made fresh by a new config, but is by a revision that cites no version", () => {
    given(needing(), published(ORDER, "7"), proposed(refund(240)), published(ORDER, "8"))
      .when(needing({ max_age: "1d" }))
      .then({ verdicts: { [SOURCE]: "fail" } })
      .when(revisedBy(AGENT, {}))
      .then({
        revision: 2,
        input_refs: [{ ref: ORDER, version: "8", required: true }],
        verdicts: { [SOURCE]: "pass" },
      })
      .when(revisedBy(AGENT, { reason: "again" }))
      .then({ revision: 2 });
  });

  it("changes nothing once the action has started", () => {
    given(needing({ max_age: "1m" }), ...APPROVED, started())
      .when(published(ORDER, "8"), after("20m"))
      .then({ verdicts: { [SOURCE]: "pass" }, input_refs: [{ current: true }], invalidated: [] });
  });
});

describe("a source that is unknown", () => {
  it.each([
    ["unavailable", published(ORDER, null, { coverage: "unavailable" })],
    ["partial", published(ORDER, "7", { coverage: "partial" })],
    ["too old", after("15m")],
  ])("only suspends the approval while it is %s", (_, move) => {
    given(needing({ max_age: "15m" }), ...APPROVED)
      .when(move, started())
      .then({
        refused: "obligations-unmet",
        waiting_on: "observer",
        invalidated: [`${SOURCE} source-unknown`, "approval upstream"],
        approval: { state: "pending", suspended: true },
      })
      .when(published(ORDER, "7"), started())
      .then({ status: "executing" });
  });

  it("does not stop the approval's clock", () => {
    given(needing(), ...APPROVED, published(ORDER, "7", { coverage: "unavailable" }), after("1h"))
      .when(published(ORDER, "7"))
      .then({ status: "needs-review", waiting_on: "reviewer" });
  });

  it("may be partial, but not unavailable, where any coverage will do", () => {
    given(needing({ coverage: "any" }), ...APPROVED)
      .when(published(ORDER, "7", { coverage: "partial" }))
      .then({ status: "authorized", input_refs: [{ complete: false }] })
      .when(published(ORDER, "7", { coverage: "unavailable" }))
      .then({ status: "needs-review" });
  });

  it("adds no line to the history when it is only refreshed", () => {
    given(needing({ max_age: "15m" }), ...APPROVED)
      .when(after("10m"), published(ORDER, "7"), after("10m"))
      .then({ status: "authorized", events: [] });
  });
});

describe("a citation", () => {
  it("that is ahead of the observer waits, and fails only when another version first appears", () => {
    given(needing(), published(ORDER, "6"), published(ORDER, "7"), citing("8"))
      .when(published(ORDER, "7"), published(ORDER, "6"))
      .then({ verdicts: { [SOURCE]: "unknown" }, waiting_on: "observer", input_refs: [{ verified: false }] })
      .when(published(ORDER, "9"))
      .then({ verdicts: { [SOURCE]: "fail" } });
  });

  it("of a superseded version fails at once", () => {
    given(published(ORDER, "7"), published(ORDER, "8"))
      .when(citing("7"))
      .then({ verdicts: { [SOURCE]: "fail" } });
  });

  it("without a version is pinned to the first that is published, not to an outage", () => {
    given(needing(), citing())
      .when(published(ORDER, null, { coverage: "unavailable" }), published(ORDER, "1"), published(ORDER, "2"))
      .then({ input_refs: [{ version: "1" }], verdicts: { [SOURCE]: "fail" } });
  });

  it("that nobody publishes is the agent's word, until somebody publishes another version", () => {
    given(citing("7"))
      .when(approvedBy(REVIEWER))
      .then({ status: "authorized", verdicts: { [SOURCE]: undefined }, input_refs: [{ verified: false }] })
      .when(published(ORDER, "8"))
      .then({ status: "needs-review", approval: { decisions: [{ void: true }] } });
  });

  it("that the operation adds does not count towards those that the agent must cite", () => {
    given(needing({ min_refs: 1 }), published(ORDER, "7"))
      .when(proposed(refund(240)))
      .then({ missing: ["input_refs"] });
  });

  it.each([[{}], [{ order: "A\n1" }]])("that cannot be derived from %j holds the action", (payload) => {
    given(needing())
      .when(proposed({ operation: "refund.create", payload }))
      .then({ verdicts: { bundle: "unknown" }, next: { step: "revise" } });
  });
});
