import { describe, expect, it } from "vitest";
import { grantedBy, grantsEnded, published } from "@/test/evidence-moves";
import { after, approvedBy, COLLEAGUE, configured, objectedTo, person, proposed, refund } from "@/test/moves";
import { REVIEWER, revokedBy, started } from "@/test/moves";
import { given, play } from "@/test/scenario";
import { grantsUsedBy } from "./takings";
import { showDecided } from "./views/show-decided";

const review = (...rules) =>
  configured({ rules: rules.map((rule, n) => ({ id: `r${n}`, effect: "review", ...rule })) });
const REFUND = proposed(refund(240));

describe("a grant", () => {
  it.each([
    [{ target: "order:A-*", when: "payload.amount < 300" }, "authorized"],
    [{ target: "order:A-1" }, "authorized"],
    [{ target: "order:A-" }, "needs-review"],
    [{ when: "payload.amount < 200" }, "needs-review"],
    [{ when: "payload.absent < 200" }, "needs-review"],
  ])("with the scope %j leaves the action %s", (scope, status) => {
    given(grantedBy(REVIEWER, scope)).when(REFUND).then({ status });
  });

  it.each([
    ["a high-risk operation", [configured({ operations: { "refund.create": { risk: "high" } } }), REFUND]],
    ["a rule that needs several approvals", [review({ approvals: 2 }), REFUND, approvedBy(COLLEAGUE)]],
    ["a group that its giver is not in", [review({ group: "finance" }), REFUND]],
    [
      "its giver's own agent, under separate duties",
      [review({ separate_duties: true }), proposed(refund(1), { actsFor: REVIEWER })],
    ],
    ["a revoked action", [REFUND, revokedBy(COLLEAGUE)]],
    ["a repeat", [objectedTo(refund(240)), REFUND]],
    [
      "a source that has moved",
      [published("o", "1"), proposed(refund(1), { input_refs: [{ ref: "o" }] }), published("o", "2")],
    ],
  ])("never covers %s", (_, moves) => {
    given(grantedBy(REVIEWER))
      .when(...moves, started())
      .then({ refused: "obligations-unmet" });
  });

  it.each([
    ["expired", after("1h")],
    ["revoked", grantsEnded("revoked")],
    ["allowance-used", grantsEnded("used-up")],
    ["approver-removed", grantsEnded("approver-removed")],
  ])("stops counting with the cause %s", (cause, move) => {
    given(REFUND)
      .when(grantedBy(REVIEWER))
      .then({ status: "authorized", events: ["grant.applied"] })
      .when(move)
      .then({ status: "needs-review", invalidated: [`approval ${cause}`] });
  });

  it("is used only where no person has approved, and counted apart", () => {
    const byGrant = play(grantedBy(REVIEWER), REFUND).action;
    const byPerson = play(grantedBy(REVIEWER), REFUND, approvedBy(COLLEAGUE)).action;
    expect([grantsUsedBy(byGrant), showDecided(byGrant).authority]).toEqual([["grt_reviewer"], "grant"]);
    expect([grantsUsedBy(byPerson), showDecided(byPerson).authority]).toEqual([[], "person"]);
  });

  it("is not credited with what a rule allowed, even if that expired unstarted", () => {
    const scene = play(configured({ default: "allow" }), grantedBy(REVIEWER), REFUND, after("2d"));
    expect([scene.read().status, showDecided(scene.action).authority]).toEqual(["expired", "rule"]);
  });

  it("meets one rule while a person meets another", () => {
    given(review({ group: "finance" }, { group: "legal" }), grantedBy(person("f", "finance")))
      .when(REFUND)
      .then({ status: "needs-review", approval: { given: 1, required: 2 } })
      .when(approvedBy(person("l", "legal")))
      .then({ status: "authorized" });
  });
});
