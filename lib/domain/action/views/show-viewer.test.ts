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

it.each([
  ["rules: []", null],
  [
    "operations: {refund.create: {risk: high}}",
    "No grant can cover this, because its operation is high-risk.",
  ],
  ["rules: [{id: a, effect: review, group: finance}]", "Only a reviewer in finance can approve this."],
  [
    "rules: [{id: a, effect: review, separate_duties: true}]",
    "The agent acts for you, so someone else must approve it.",
  ],
])("says whether a grant could help under %s", (config, why_not) => {
  const { action } = play(configured(config), proposed(refund(1), { actsFor: person("p") }));
  expect(showViewer(action, { id: "per_p", roles: ["reviewer"], groups: [] }).grant.why_not).toBe(why_not);
});
