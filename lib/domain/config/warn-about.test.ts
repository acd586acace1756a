import { expect, it } from "vitest";
import { compiled } from "@/test/compiled-config";
import { warnAbout } from "./warn-about";

it("warns of a quorum that the account's reviewers cannot make", () => {
  const config = compiled("rules: [{id: big, effect: review, approvals: 2, group: finance}]");
  const finance = { groups: ["finance"] };
  expect(warnAbout(config, { reviewers: [finance, { groups: [] }], proposed: [] })).toEqual([
    "Rule big needs 2 approvals, but the group finance has 1 reviewer.",
  ]);
  expect(warnAbout(config, { reviewers: [finance, finance], proposed: [] })).toEqual([]);
});

it.each([
  ["rules: [{id: a, effect: deny, operation: “refund.*”}]", "“refund.*”"],
  ["operations: {refund.create\u00A0: {}}", "refund.create\\u00A0"],
])("warns of a pasted name that would match nothing: %s", (text, shown) => {
  expect(warnAbout(compiled(text), { reviewers: [], proposed: [] })).toEqual([
    expect.stringContaining(`The operation ${shown} has`),
  ]);
});

it("names a group that differs from the rule's only by case", () => {
  const config = compiled("rules: [{id: big, effect: review, group: finance}]");
  expect(warnAbout(config, { reviewers: [{ groups: ["Finance"] }], proposed: [] })).toEqual([
    expect.stringContaining("has 0 reviewers. A reviewer is in Finance, which is another group"),
  ]);
});

it.each([
  ["refund.craete", "refund.create"],
  ["refund.creat", "refund.create"],
  ["refunds.create", "refund.create"],
  ["refund_create", "refund.create"],
  ["Order.Cancel", "order.cancel"],
  ["refnud.*", "refund.create"],
  ["refund.create", null],
  ["refund.*", null],
  ["refund.delete", null],
  ["x*", null],
])("takes a rule on %s for a slip of %s", (operation, meant) => {
  const config = compiled(
    `{operations: {order.cancel: {}}, rules: [{id: r, effect: deny, operation: "${operation}"}]}`,
  );
  expect(warnAbout(config, { reviewers: [], proposed: ["refund.create"] })).toEqual(
    meant ? [expect.stringContaining(`Did you mean ${meant}?`)] : [],
  );
});
