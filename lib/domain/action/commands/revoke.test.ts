import { it } from "vitest";
import { AGENT, approvedBy, COLLEAGUE, configured, proposed, refund, REVIEWER } from "@/test/moves";
import { revisedBy, revokedBy, started } from "@/test/moves";
import { given } from "@/test/scenario";

it("voids the approval, and holds against its replay", () => {
  given(proposed(refund(240)), approvedBy(REVIEWER))
    .when(revokedBy(COLLEAGUE))
    .then({ status: "needs-review", events: ["action.revoked", "approval.voided", "obligation.invalidated"] })
    .when(approvedBy(REVIEWER, { seen: "first" }))
    .then({ refused: "stale-binding" });
});

it("makes stale an approval that was still on its way", () => {
  given(proposed(refund(240)), revokedBy(COLLEAGUE))
    .when(approvedBy(REVIEWER, { seen: "first" }))
    .then({ refused: "stale-binding" });
});

it("makes an allowed action need a person, through revisions and configs", () => {
  given(configured({ default: "allow" }), proposed(refund(40)), revokedBy(COLLEAGUE))
    .when(
      revisedBy(AGENT, { payload: {} }),
      configured({ rules: [{ id: "all", effect: "allow" }] }),
      started(),
    )
    .then({ refused: "obligations-unmet", detail: /colleague revoked it/ })
    .when(approvedBy(REVIEWER), started())
    .then({ status: "executing" });
});

it("is idle when repeated, but not when an approval has come between", () => {
  given(proposed(refund(240)), revokedBy(COLLEAGUE))
    .when(revokedBy(COLLEAGUE))
    .then({ events: [] })
    .when(approvedBy(REVIEWER), revokedBy(COLLEAGUE))
    .then({ status: "needs-review", invalidated: ["approval revoked"] });
});
