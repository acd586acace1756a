import { describe, expect, it } from "vitest";
import { configured, proposed, refund } from "@/test/moves";
import { given } from "@/test/scenario";
import { readProposal } from "./propose";

const RULES = configured(`
  rules:
    - {id: refunds, operation: refund.create, effect: allow}
    - {id: over-100, operation: "refund.*", when: payload.amount > 100, effect: review}
    - {id: gifts, when: 'target.startsWith("order:G")', effect: deny, reason: Gift cards are not refundable.}
`);
const SHAPED = configured(`
  default: allow
  operations:
    refund.create:
      summary: "Refund {payload.amount} on {target}"
      payload: {type: object, required: [amount], properties: {amount: {type: number}}}
      target: '"order:" + payload.order'
`);

describe("the rules", () => {
  it("review everything in a new account", () => {
    given()
      .when(proposed(refund(1)))
      .then({
        status: "needs-review",
        waiting_on: "reviewer",
        next: { step: "wait" },
        events: ["action.proposed"],
      });
  });

  it("authorize what is only allowed, with no approval obligation", () => {
    given(RULES)
      .when(proposed(refund(100)))
      .then({ status: "authorized", approval: { state: "not-required" }, verdicts: { approval: undefined } });
  });

  it("let review beat allow", () => {
    given(RULES)
      .when(proposed(refund(100.01)))
      .then({
        status: "needs-review",
        policy_decision: { effect: "review", rules: ["refunds", "over-100"] },
      });
  });

  it("let deny beat both, and tell the agent why", () => {
    given(RULES)
      .when(proposed(refund(240, "G-1")))
      .then({
        status: "denied",
        next: { step: "none", message: expect.stringContaining("Gift cards are not refundable.") },
      });
  });

  it.each([
    ["allow", { status: "needs-review", waiting_on: "reviewer", policy_decision: { rules: [] } }],
    ["review", { status: "needs-review", waiting_on: "reviewer", policy_decision: { rules: ["r"] } }],
    ["deny", { status: "needs-review", next: { step: "revise" }, verdicts: { policy: "unknown" } }],
  ])("never open the gate when a rule to %s cannot be evaluated", (effect, expected) => {
    const fallback = effect === "allow" ? "review" : "allow";
    const { scene } = given(
      configured({ default: fallback, rules: [{ id: "r", when: "payload.no > 1", effect }] }),
    )
      .when(proposed(refund(1)))
      .then(expected);
    expect(scene.read().policy_decision.errors).toEqual([{ rule: "r", effect, message: "No such key: no" }]);
  });
});

describe("the operation's entry", () => {
  it("derives the target and the heading from the payload", () => {
    given(SHAPED)
      .when(proposed({ ...refund(5), target: undefined }, { narrative: "Refund 1 cent" }))
      .then({
        status: "authorized",
        summary: "Refund 5 on order:A-1",
        proposed_action: { target: "order:A-1" },
      });
  });

  it.each([
    [
      "a target that disagrees with the payload",
      { ...refund(5), target: "order:B-2" },
      /order:B-2.*order:A-1/,
    ],
    ["a payload that fails the schema", refund("5"), /payload\.amount must be number/],
  ])("denies %s", (_, action, reason) => {
    given(SHAPED)
      .when(proposed(action))
      .then({
        status: "denied",
        closed: { reason: expect.stringMatching(reason) },
        verdicts: { bundle: "fail" },
      });
  });

  it("holds an action whose target cannot be derived", () => {
    given(SHAPED)
      .when(proposed({ operation: "refund.create", payload: { amount: 5 } }))
      .then({ status: "needs-review", next: { step: "revise" }, verdicts: { bundle: "unknown" } });
  });

  it("counts a ref cited twice as one", () => {
    given(configured({ default: "allow", operations: { "refund.create": { evidence: { min_refs: 2 } } } }))
      .when(proposed(refund(5), { input_refs: [{ ref: "orders/1" }, { ref: "orders/1", excerpt: "again" }] }))
      .then({ status: "needs-review", missing: ["input_refs"], waiting_on: "agent" });
  });
});

describe("a request's digest", () => {
  const digest = (proposed_action, more?) =>
    readProposal({ request_id: "r", proposed_action, ...more }).requestDigest;

  it("ignores key order and spelled-out defaults", () => {
    expect(digest({ operation: "x", payload: { a: 1, b: 2 } })).toBe(
      digest({ operation: "x", payload: { b: 2, a: 1 } }),
    );
    expect(digest({ operation: "x" })).toBe(
      digest({ operation: "x", target: "", payload: {} }, { input_refs: [] }),
    );
  });

  it("changes with every field", () => {
    const digests = [
      digest(refund(1)),
      digest(refund(2)),
      digest({ ...refund(1), target: "t" }),
      digest({ ...refund(1), operation: "o" }),
      digest(refund(1), { narrative: "n" }),
      digest(refund(1), { run_id: "n" }),
      digest(refund(1), { input_refs: [{ ref: "n" }] }),
    ];
    expect(new Set(digests).size).toBe(digests.length);
  });
});
