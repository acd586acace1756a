import { describe, expect, it } from "vitest";
import { judged, observer, published, waivedBy } from "@/test/evidence-moves";
import { after, AGENT, approvedBy, COLLEAGUE, configured, person, proposed, refund } from "@/test/moves";
import { REVIEWER, revisedBy, revokedBy, started } from "@/test/moves";
import { given } from "@/test/scenario";
import { wantedReviewers } from "../views/show-card";

const TOTAL = { id: "total", expr: "payload.amount <= facts.order.total" };
const FRAUD = { id: "fraud", verifier: "screen", waivable: true };
const checking = (checks, rules = []) =>
  configured({
    operations: { "refund.create": { evidence: { refs: { order: '"orders/" + payload.order' } }, checks } },
    rules,
  });
const ORDER = published("orders/A-1", "7", { facts: { total: 310 } });
const OUTAGE = published("orders/A-1", "7", { coverage: "unavailable" });
const SCREENED = [checking([FRAUD]), ORDER, proposed(refund(240))];

describe("a check by expression", () => {
  it.each([
    [310, "pass", "reviewer"],
    [310.01, "fail", "agent"],
    ["310", "unknown", "agent"],
  ])("of the amount %j is %s", (amount, status, waiting_on) => {
    given(checking([TOTAL]), ORDER)
      .when(proposed(refund(amount)))
      .then({ verdicts: { "check:total": status }, waiting_on });
  });

  it("does not take missing facts for zero, and is judged when they come", () => {
    given(checking([TOTAL]), published("orders/A-1", "7"))
      .when(proposed(refund(0)))
      .then({ verdicts: { "check:total": "unknown" } })
      .when(ORDER)
      .then({ verdicts: { "check:total": "pass" } });
  });

  it("is not run on facts other than those cited", () => {
    given(checking([TOTAL]), ORDER, proposed(refund(500)))
      .when(published("orders/A-1", "8", { facts: { total: 900 } }))
      .then({ verdicts: { "check:total": "unknown" } });
  });

  it("blocks the checks that depend on it, in whatever order they are written", () => {
    given(checking([{ ...FRAUD, depends_on: ["total"] }, TOTAL]), ORDER, proposed(refund(500)))
      .when(judged("pass"))
      .then({ verdicts: { "check:total": "fail", "check:fraud": "unknown" } });
  });
});

describe("a verdict", () => {
  it("comes only from the observer that is named", () => {
    given(...SCREENED)
      .when(judged("pass", { by: observer("other") }))
      .then({ refused: "forbidden", waiting_on: "observer" })
      .when(judged("pass", { check: "absent" }))
      .then({ refused: "invalid-request" });
  });

  it("voids the approval by failing, even if it passes again", () => {
    given(...SCREENED, judged("pass"), approvedBy(REVIEWER))
      .when(judged("fail"), judged("pass"))
      .then({ waiting_on: "reviewer", invalidated: ["check:fraud verdict-changed", "approval upstream"] });
  });

  it("suspends the approval by running out", () => {
    given(...SCREENED, judged("pass", { valid_for: "5m" }), approvedBy(REVIEWER))
      .when(after("5m"))
      .then({ waiting_on: "observer", invalidated: ["check:fraud expired", "approval upstream"] })
      .when(judged("pass"))
      .then({ status: "authorized" });
  });

  it("cannot be undone by an older one, nor be made to last by being dated ahead", () => {
    given(...SCREENED, judged("fail"))
      .when(judged("pass", { observed_at: "2029-12-31T23:59:59Z" }))
      .then({ refused: "conflict" })
      .when(judged("pass", { observed_at: "2040-01-01T00:00:00Z", valid_for: "1m" }), after("1m"))
      .then({ verdicts: { "check:fraud": "unknown" } });
  });

  it("outlasts a revocation, but not a revision or a change of verifier", () => {
    given(...SCREENED, judged("pass"))
      .when(revokedBy(REVIEWER))
      .then({ verdicts: { "check:fraud": "pass" } })
      .when(revisedBy(AGENT, { payload: refund(241).payload }))
      .then({ verdicts: { "check:fraud": "unknown" } })
      .when(judged("pass"), checking([{ ...FRAUD, verifier: "other" }]))
      .then({ verdicts: { "check:fraud": "unknown" } });
  });
});

describe("a waiver", () => {
  const WAIVED = [...SCREENED, judged("fail"), waivedBy(REVIEWER, "check:fraud"), approvedBy(COLLEAGUE)];

  it("lets the action go on, while the check keeps its status", () => {
    const { scene } = given(...WAIVED)
      .when(started())
      .then({ status: "executing", verdicts: { "check:fraud": "fail" } });
    expect(scene.read().obligations.find(({ waived }) => waived)).toMatchObject({
      waived: { reason: "Known" },
    });
  });

  it("outlasts the same verdict again, and an outage upstream", () => {
    given(...WAIVED)
      .when(after("1m"), judged("fail"), OUTAGE, ORDER)
      .then({ status: "authorized" });
  });

  it("lapses on new evidence, which voids the approval that rested on it", () => {
    given(...WAIVED)
      .when(judged("fail", { reason: "The card is stolen" }))
      .then({
        status: "needs-review",
        events: [
          "verdict.given",
          "waiver.lapsed",
          "approval.voided",
          "obligation.invalidated",
          "obligation.invalidated",
        ],
      });
  });

  it("goes with the binding", () => {
    given(...WAIVED)
      .when(revokedBy(REVIEWER), approvedBy(REVIEWER))
      .then({ refused: "obligations-unmet" });
  });

  it.each([
    ["what is not waivable", "forbidden", [], "approval"],
    ["what does not exist", "invalid-request", [], "check:other"],
    ["what is blocked", "obligations-unmet", [OUTAGE], "check:fraud"],
  ])("is refused for %s", (_, refused, moves, obligation) => {
    given(...SCREENED, ...moves)
      .when(waivedBy(REVIEWER, obligation))
      .then({ refused });
  });

  it("is refused for a verdict that the reviewer has not seen", () => {
    given(...SCREENED, judged("fail"))
      .when(waivedBy(REVIEWER, "check:fraud", { seen: { status: "unknown", evidence_version: null } }))
      .then({ refused: "stale-binding" });
  });

  it("is only for those who may approve, and is their work once the check has failed", () => {
    const { scene } = given(
      checking([FRAUD], [{ id: "r", effect: "review", group: "finance" }]),
      ORDER,
      proposed(refund(1)),
    )
      .when(waivedBy(REVIEWER, "check:fraud"))
      .then({ refused: "forbidden" });
    expect(wantedReviewers(scene.peek())).toEqual([]);
    judged("fail")(scene);
    expect(wantedReviewers(scene.peek())).toEqual([{ group: "finance", except: [] }]);
    waivedBy(person("f", "finance"), "check:fraud")(scene);
    expect(scene.read().waiting_on).toBe("reviewer");
  });
});
