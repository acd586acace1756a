import { expect, it } from "vitest";
import { checkBundle } from "./check-bundle";

const WHOLE = {
  input_refs: ["orders/1"],
  policy_decision: "allow",
  proposed_action: { operation: "x" },
  approval: { state: "approved" },
  execution: { state: "not-started" },
};

it("lists the missing parts in order", () => {
  expect(
    checkBundle({ ...WHOLE, execution: {}, approval: null, policy_decision: "", input_refs: [] }),
  ).toEqual({
    decision: "needs-review",
    missing: ["input_refs", "policy_decision", "approval", "execution"],
  });
});

it.each([
  [{ state: "approved" }, "reviewable"],
  [{ status: "not-required" }, "reviewable"],
  [{ state: "pending", status: "approved" }, "needs-review"],
  ["approved", "needs-review"],
  [true, "needs-review"],
])("takes the approval %j as %s", (approval, decision) => {
  expect(checkBundle({ ...WHOLE, approval })).toEqual({ decision, missing: [] });
});
