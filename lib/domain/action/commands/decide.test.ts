import { describe, expect, it } from "vitest";
import { after, approvedBy, COLLEAGUE, configured, person, proposed, refund } from "@/test/moves";
import { rejectedBy, REVIEWER, revisedBy, revokedBy, started } from "@/test/moves";
import { given } from "@/test/scenario";

const [FINANCE, FINANCE_2, LEGAL] = [person("f1", "finance"), person("f2", "finance"), person("l", "legal")];
const review = (...rules) =>
  configured({ rules: rules.map((rule, index) => ({ id: `r${index}`, effect: "review", ...rule })) });
const REFUND = proposed(refund(240));

describe("an approval", () => {
  it("authorizes the action", () => {
    given(REFUND)
      .when(approvedBy(REVIEWER))
      .then({ status: "authorized", next: { step: "start" }, approval: { state: "approved" } });
  });

  it.each([
    ["10m", "2030-01-01T00:10:00.000Z"],
    ["5h", "2030-01-01T01:00:00.000Z"],
    [undefined, "2030-01-01T01:00:00.000Z"],
  ])("asked for %s lasts until %s", (expires_in, expires_at) => {
    given(REFUND)
      .when(approvedBy(REVIEWER, { expires_in }))
      .then({ approval: { decisions: [{ expires_at }] } });
  });

  it("is not lengthened by being given again", () => {
    given(REFUND, approvedBy(REVIEWER, { expires_in: "10m" }), after("9m"))
      .when(approvedBy(REVIEWER), after("1m"))
      .then({ status: "needs-review", invalidated: ["approval expired"] });
  });

  it("cannot be replayed once it has expired, but can be given afresh", () => {
    given(REFUND, approvedBy(REVIEWER), after("1h"))
      .when(approvedBy(REVIEWER, { seen: "first" }))
      .then({ refused: "stale-binding", status: "needs-review" })
      .when(approvedBy(REVIEWER))
      .then({ status: "authorized", approval: { decisions: [{ void: true }, { void: false }] } });
  });

  it("is refused while the bundle is incomplete", () => {
    given(configured({ operations: { "refund.create": { evidence: { min_refs: 1 } } } }), REFUND)
      .when(approvedBy(REVIEWER))
      .then({ refused: "obligations-unmet", detail: /cites 0 of the 1 input ref/ });
  });

  it("is refused for status before binding, binding before group, and group before obligations", () => {
    const config = configured({
      operations: { "refund.create": { evidence: { min_refs: 1 } } },
      rules: [{ id: "r", effect: "review", group: "finance" }],
    });
    given(config, REFUND, revokedBy(COLLEAGUE))
      .when(approvedBy(FINANCE))
      .then({ refused: "obligations-unmet" })
      .when(approvedBy(REVIEWER))
      .then({ refused: "forbidden", detail: /Only a reviewer in finance/ })
      .when(approvedBy(REVIEWER, { seen: "first" }))
      .then({ refused: "stale-binding" })
      .when(rejectedBy(COLLEAGUE), approvedBy(REVIEWER, { seen: "first" }))
      .then({ refused: "wrong-status" });
  });
});

describe("a quorum", () => {
  it("counts a person once", () => {
    given(review({ approvals: 2 }), REFUND)
      .when(approvedBy(REVIEWER), approvedBy(REVIEWER, { expires_in: "5m" }))
      .then({ status: "needs-review", approval: { given: 1, required: 2 }, events: ["action.approved"] })
      .when(approvedBy(COLLEAGUE))
      .then({ status: "authorized" });
  });

  it("must meet every review rule", () => {
    given(review({}, { approvals: 2, group: "finance" }, { group: "legal" }), REFUND)
      .when(approvedBy(REVIEWER), approvedBy(FINANCE))
      .then({
        next: { message: expect.stringContaining("1 approval from finance and 1 approval from legal") },
      })
      .when(approvedBy(FINANCE_2))
      .then({ status: "needs-review", approval: { given: 2, required: 3 } })
      .when(approvedBy(LEGAL))
      .then({ status: "authorized" });
  });

  it("loses all its approvals when one expires, since that makes a new binding", () => {
    given(review({ approvals: 2 }), REFUND, approvedBy(REVIEWER, { expires_in: "5m" }), approvedBy(COLLEAGUE))
      .when(after("5m"))
      .then({ status: "needs-review", approval: { given: 0 }, invalidated: ["approval expired"] });
  });
});

describe("separate duties", () => {
  it("bar the person for whom the key acts", () => {
    given(review({ separate_duties: true }), proposed(refund(240), { actsFor: REVIEWER }))
      .when(approvedBy(REVIEWER))
      .then({ refused: "forbidden", detail: /acts for you/ })
      .when(approvedBy(COLLEAGUE))
      .then({ status: "authorized" });
  });

  it("bar whoever revised it, even after a later revision by another", () => {
    const edit = (by, amount) => revisedBy(by, { payload: refund(amount).payload });
    given(review({ separate_duties: true }), REFUND, edit(REVIEWER, 200), edit(COLLEAGUE, 201))
      .when(approvedBy(REVIEWER))
      .then({ refused: "forbidden", detail: /You revised/ });
  });

  it("leave a barred person's approval out of that rule while it counts for another", () => {
    given(review({}, { separate_duties: true }), proposed(refund(240), { actsFor: REVIEWER }))
      .when(approvedBy(REVIEWER))
      .then({ status: "needs-review", approval: { requirements: [{ given: 1 }, { given: 0 }] } });
  });
});

describe("a rejection", () => {
  it("may come from any reviewer, is final, and reaches the agent", () => {
    given(review({ group: "finance" }), REFUND, approvedBy(FINANCE))
      .when(rejectedBy(REVIEWER, "Already refunded"))
      .then({
        status: "rejected",
        next: { step: "none", message: expect.stringContaining("reviewer rejected it: Already refunded.") },
        invalidated: ["approval rejected"],
      })
      .when(started())
      .then({ refused: "wrong-status" });
  });

  it("of what has since changed is stale", () => {
    given(REFUND, revisedBy(COLLEAGUE, { payload: refund(20).payload }))
      .when(rejectedBy(REVIEWER, "Too much", { seen: "first" }))
      .then({ refused: "stale-binding", status: "needs-review" });
  });
});
