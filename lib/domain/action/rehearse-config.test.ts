import { expect, it } from "vitest";
import { compiled } from "@/test/compiled-config";
import { approvedBy, proposed, refund, REVIEWER } from "@/test/moves";
import { play } from "@/test/scenario";
import { rehearseConfig } from "./rehearse-config";

const { action } = play(proposed(refund(240)), approvedBy(REVIEWER));

it.each([
  ["default: review", "1 approval from any reviewer", false],
  ["default: allow", "Allowed", false],
  ["rules: [{id: r, effect: deny}]", "Denied", true],
  ["rules: [{id: r, effect: review, approvals: 2, group: finance}]", "2 approvals from finance", true],
  ["rules: [{id: r, effect: review, passkey: true}]", "1 approval from any reviewer, with a passkey", true],
  ["operations: {refund.create: {evidence: {min_refs: 1}}}", "Held until it is revised", true],
  ["operations: {refund.create: {payload: {required: [x]}}}", "Denied: does not fit the operation", true],
])("under %s gives: %s", (config, description, voidsApprovals) => {
  expect(rehearseConfig(action, compiled(config))).toMatchObject({ ruling: { description }, voidsApprovals });
});
