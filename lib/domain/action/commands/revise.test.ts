import { it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { AGENT, approvedBy, configured, proposed, refund, REVIEWER, revisedBy, started } from "@/test/moves";
import { given } from "@/test/scenario";

const CONFIG = configured(`
  default: allow
  operations: {refund.create: {target: '"order:" + payload.order'}}
  rules:
    - {id: over-100, when: payload.amount > 100, effect: review}
    - {id: over-5000, when: payload.amount > 5000, effect: deny}
`);
const APPROVED = [CONFIG, proposed(refund(240)), approvedBy(REVIEWER)];
const to = (amount, order?) => revisedBy(AGENT, { payload: refund(amount, order).payload });

it("voids the approval, even when the payload goes back to what was approved", () => {
  given(...APPROVED)
    .when(to(2400))
    .then({ revision: 2, status: "needs-review", invalidated: ["approval revised"] })
    .when(to(240), started())
    .then({ revision: 3, refused: "obligations-unmet" });
});

it("voids the approval when only the input refs change", () => {
  given(...APPROVED)
    .when(revisedBy(AGENT, { input_refs: [{ ref: "tickets/1" }] }))
    .then({ status: "needs-review", proposed_action: refund(240) });
});

it("does nothing when it changes nothing", () => {
  given(...APPROVED)
    .when(to(240))
    .then({ revision: 1, status: "authorized", events: [] });
});

it("derives the target and applies the rules afresh", () => {
  given(...APPROVED)
    .when(to(40, "B-2"))
    .then({
      status: "authorized",
      proposed_action: { target: "order:B-2" },
      approval: { state: "not-required" },
    })
    .when(to(9000))
    .then({ status: "denied" });
});

it("keeps a stated target that is not derived", () => {
  given(proposed(refund(240)))
    .when(to(10, "B-2"))
    .then({ proposed_action: { target: "order:A-1" } });
});

it("can be sent again after a lost reply, but not over another's revision", () => {
  const again = revisedBy(AGENT, { payload: refund(200).payload }, { seen: "first" });
  given(CONFIG, proposed(refund(240)), again)
    .when(again)
    .then({ revision: 2, events: [] })
    .when(revisedBy(REVIEWER, { payload: refund(150).payload }), again)
    .then({ refused: "stale-binding", proposed_action: refund(150) });
});

it("stops at the limit", () => {
  given(proposed(refund(0)), ...Array.from({ length: LIMITS.revisions - 1 }, (_, n) => to(n + 1)))
    .when(to(999))
    .then({ refused: "conflict", revision: LIMITS.revisions });
});
