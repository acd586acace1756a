import { expect, it } from "vitest";
import { compiled } from "@/test/compiled-config";
import { warnAbout } from "./warn-about";

it("warns of a quorum that the account's reviewers cannot make", () => {
  const config = compiled("rules: [{id: big, effect: review, approvals: 2, group: finance}]");
  const finance = { groups: ["finance"] };
  expect(warnAbout(config, [finance, { groups: [] }])).toEqual([
    "Rule big needs 2 approvals, but the group finance has 1 reviewer.",
  ]);
  expect(warnAbout(config, [finance, finance])).toEqual([]);
});

it.each([
  ["rules: [{id: a, effect: deny, operation: “refund.*”}]", "“refund.*”"],
  ["operations: {refund.create\u00A0: {}}", "refund.create\\u00A0"],
])("warns of a pasted name that would match nothing: %s", (text, shown) => {
  expect(warnAbout(compiled(text), [])).toEqual([expect.stringContaining(`The operation ${shown} has`)]);
});
