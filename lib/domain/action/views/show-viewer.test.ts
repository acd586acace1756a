import { expect, it } from "vitest";
import { approvedBy, configured, person, proposed, refund } from "@/test/moves";
import { play } from "@/test/scenario";
import { showViewer } from "./show-viewer";

const { action } = play(
  configured("rules: [{id: a, effect: review}, {id: b, effect: review, group: finance, approvals: 2}]"),
  proposed(refund(2000)),
  approvedBy(person("first", "finance")),
);

it.each([
  ["per_second", ["reviewer"], ["finance"], null],
  ["per_first", ["reviewer"], ["finance"], "You have approved it. It still needs 1 approval from finance."],
  ["per_other", ["reviewer"], [], "Your approval would not count. It still needs 1 approval from finance."],
  ["per_other", ["auditor"], ["finance"], "This needs the reviewer role."],
])("tells %s with %s in %j whether approving would help", (id, roles, groups, why_not) => {
  expect(showViewer(action, { id, roles, groups }).approve).toEqual({ allowed: why_not === null, why_not });
});
