import { describe, expect, it } from "vitest";
import { after, AGENT, approvedBy, configured, membershipSet, objectedTo, person } from "@/test/moves";
import { proposed, refund, REVIEWER, revisedBy, started } from "@/test/moves";
import { EPOCH, given } from "@/test/scenario";

const RULE = { id: "over-100", when: "payload.amount > 100", effect: "review", reason: "Large" };
const config = (rule = {}, operation = {}, ...others) =>
  configured({ operations: { "refund.create": operation }, rules: [{ ...RULE, ...rule }, ...others] });
const APPROVED = [config(), proposed(refund(240)), approvedBy(REVIEWER)];

describe("a new config", () => {
  it.each([
    ["a reason", config({ reason: "Big" })],
    ["a summary", config({}, { summary: "Refund" })],
    ["a default spelled out", config({ approvals: 1 }, { approval_ttl: "60m", risk: "medium" })],
    ["a rule that does not match", config({}, {}, { id: "x", operation: "other", effect: "deny" })],
  ])("keeps approvals when it changes only %s", (_, change) => {
    given(...APPROVED)
      .when(change)
      .then({ status: "authorized", events: [], policy_decision: { config_version: 2 } });
  });

  it.each([
    ["the matched rule", config({ when: "payload.amount > 50" })],
    ["the operation's entry", config({}, { risk: "high" })],
    ["which rules match", config({}, {}, { id: "x", effect: "allow" })],
  ])("voids approvals when it changes %s", (_, change) => {
    given(...APPROVED)
      .when(change)
      .then({ status: "needs-review", invalidated: ["approval config-changed"] });
  });

  it("voids approvals even if it was undone before anything read the action", () => {
    given(...APPROVED)
      .when(config({ approvals: 2 }), config(), started())
      .then({ refused: "obligations-unmet", invalidated: ["approval config-changed"] });
  });

  it("denies for good, blaming the policy and then what rested on it", () => {
    given(...APPROVED)
      .when(config({}, {}, { id: "x", effect: "deny" }), config())
      .then({ status: "denied" });
    given(...APPROVED)
      .when(config({}, {}, { id: "x", when: "payload.no", effect: "deny" }))
      .then({ status: "needs-review", invalidated: ["policy config-changed", "approval upstream"] });
  });

  it("does not revive an action that had expired before it", () => {
    given(config(), proposed(refund(240)))
      .when(after("25h"), config({ effect: "allow" }, { expires_in: "7d" }))
      .then({ status: "expired", events: ["action.expired"] });
  });
});

describe("an approver who loses their standing", () => {
  const FINANCE = person("f", "finance", "social");
  const BY_FINANCE = [config({ group: "finance" }), proposed(refund(240)), approvedBy(FINANCE)];

  it.each([
    ["the role", membershipSet(FINANCE, ["manager"], ["finance"])],
    ["the group", membershipSet(FINANCE, ["reviewer"], ["social"])],
  ])("voids the approval with %s, though it is given back at once", (_, loss) => {
    given(...BY_FINANCE)
      .when(loss, membershipSet(FINANCE, ["reviewer"], ["finance"]), started())
      .then({ refused: "obligations-unmet", invalidated: ["approval approver-removed"] });
  });

  it("keeps it when the group had no part in it", () => {
    given(...BY_FINANCE)
      .when(membershipSet(FINANCE, ["reviewer"], ["finance"]), membershipSet(REVIEWER, []))
      .then({ status: "authorized", events: [] });
  });
});

describe("deadlines", () => {
  it("pass in order, each at its own time", () => {
    const { scene } = given(...APPROVED)
      .when(after("3d"))
      .then({ status: "expired", approval: { state: "pending" } });
    const causes = scene.history.filter(({ by, causedBy }) => by.kind === "system" && causedBy === null);
    expect(causes.map(({ type, at }) => [type, (at - EPOCH) / 3_600_000])).toEqual([
      ["approval.expired", 1],
      ["action.expired", 24],
    ]);
  });
});

describe("a repeat of a rejected or revoked action", () => {
  const ALLOW = configured({ default: "allow" });

  it("needs a person, and cannot wait the objection out", () => {
    given(ALLOW, objectedTo(refund(40)), after("23h"))
      .when(proposed(refund(40)), after("2h"), started())
      .then({ refused: "obligations-unmet", approval: { repeat_of: "act_other" } });
  });

  it.each([
    ["a day later", [after("24h"), proposed(refund(40))]],
    ["with another payload", [proposed(refund(41))]],
    ["on another target", [proposed({ ...refund(40), target: "t" })]],
    ["of another operation", [proposed({ ...refund(40), operation: "o" })]],
  ])("is none %s", (_, moves) => {
    given(ALLOW, objectedTo(refund(40)))
      .when(...moves)
      .then({ status: "authorized" });
  });

  it("cannot be reached by a revision, or by proposing it before the objection", () => {
    given(ALLOW, objectedTo(refund(40)), proposed(refund(41)))
      .when(revisedBy(AGENT, { payload: refund(40).payload }))
      .then({ status: "needs-review" });
    given(ALLOW, proposed(refund(40)))
      .when(objectedTo(refund(40)), started())
      .then({ refused: "obligations-unmet", events: ["action.repeated", "start.refused"] });
  });
});
