import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readConfig } from "./read-config";

const read = (text: string, format = "yaml") => readConfig({ text, format });
const rule = (line: string) => `rules:\n  - id: r\n    effect: review\n    ${line}\n`;
const operation = (line: string) => `operations:\n  refund.create:\n    ${line}\n`;

it.each([
  [rule("when: payload.amount >"), "rules[0].when", 4, /Unexpected/],
  [rule("aprovals: 2"), "rules[0].aprovals", 4, /not a known field/],
  ["operations:\n  __proto__: {risk: high}", "operations.__proto__", 2, /cannot be a name/],
  [rule("approvals: 0"), "rules[0].approvals", 4, /at least 1/],
  [rule("when: !payload.paid"), "", 4, /single quotes/],
  [rule("operation: *"), "", 4, /quotes/],
  [rule("operation: *.delete"), "", 4, /quotes/],
  [rule("effect: allow"), "", 4, /unique/],
  [`${rule("")}  - {id: r, effect: deny}`, "rules[1].id", 5, /already the id/],
  [
    "rules:\n  - {id: r, effect: allow, group: finance}",
    "rules[0].group",
    2,
    /only on a rule with effect: review/,
  ],
  ["rules:\n\t- id: r", "", 2, /spaces/],
  [operation("expires_in: 24"), 'operations["refund.create"].expires_in', 3, /duration such as/],
  [operation("expires_in: 1 day"), 'operations["refund.create"].expires_in', 3, /duration such as/],
  [operation("approval_ttl: 0s"), 'operations["refund.create"].approval_ttl', 3, /at least 1ms/],
  [
    operation('summary: "Refund {amount}"'),
    'operations["refund.create"].summary',
    3,
    /\{amount\} is not one of/,
  ],
  [operation('target: "order:" + payload.order'), "", 3, /single quotes/],
  [operation("payload: {type: money}"), 'operations["refund.create"].payload.type', 3, /must be one of/],
  [
    operation("payload: {requird: [a]}"),
    'operations["refund.create"].payload',
    3,
    /unknown keyword: "requird"/,
  ],
  [operation("payload: {const: 7960607143101464577}"), "", 3, /would change/],
  [
    operation("checks: [{id: a}]"),
    'operations["refund.create"].checks[0]',
    3,
    /either an expr or a verifier/,
  ],
  [
    operation("checks: [{id: a, verifier: v, depends_on: [b]}]"),
    'operations["refund.create"].checks[0].depends_on',
    3,
    /b is not a check/,
  ],
  [
    operation("checks: [{id: a, verifier: v, depends_on: [b]}, {id: b, verifier: v, depends_on: [a]}]"),
    'operations["refund.create"].checks[0].depends_on',
    3,
    /cycle among a, b/,
  ],
  [
    operation("checks: [{id: a, expr: facts.order.paid}]"),
    'operations["refund.create"].checks[0].expr',
    3,
    /facts.order is not named in evidence.refs/,
  ],
  [rule("when: facts.order.paid"), "rules[0].when", 4, /only checks and limits/],
  [
    "allowances:\n  - {id: a, limit: target, per: 1d}",
    "allowances[0].limit",
    2,
    /must give a number, not string/,
  ],
  ["allowances:\n  - {id: a, limit: 5}", "allowances[0].per", 2, /required|duration/],
  ["operations:\n  refund.*: {}", 'operations["refund.*"]', 2, /only rules take patterns/],
  ["# nothing yet\n", "", 1, /empty/],
  ["default: allow\n---\ndefault: deny", "", 2, /one document/],
  ["- allow", "", 1, /must be an object/],
])("refuses %j, by line", (text, path, line, message) => {
  expect(read(text).refusal?.errors[0]).toMatchObject({
    path,
    line,
    message: expect.stringMatching(message),
  });
});

it("lists every fault, with lines in JSON too", () => {
  const rules = [1, 2].map((n) => ({ id: `r${n}`, effect: "deny", when: "oops(" }));
  const { errors } = read(JSON.stringify({ rules }, null, 2), "json").refusal;
  expect(errors.map(({ path, line }) => [path, line])).toEqual([
    ["rules[0].when", 6],
    ["rules[1].when", 11],
  ]);
});

it("gives one digest to one document, however it is written", () => {
  const digests = [
    read('{"operations": {"a": {"risk": "low"}, "b": {"risk": "low"}}}', "json"),
    read("# Shared\r\noperations:\r\n  b: &low {risk: low}\r\n  a: {<<: *low}\r\n"),
  ].map(({ value }) => value.digest);
  expect(digests[0]).toBe(digests[1]);
});

it("reads no, on and dates as text", () => {
  const { document } = read("rules: [{id: no, effect: deny, operation: on, reason: 2030-01-01}]").value;
  expect(document.rules).toEqual([{ id: "no", effect: "deny", operation: "on", reason: "2030-01-01" }]);
});

it("refuses aliases that multiply", () => {
  const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  expect(read(["a0: &a0 [x]", ...levels].join("\n")).refusal.detail).toMatch(
    /aliases copy more than 1,000,000 characters/,
  );
});

it.each([
  ["```yaml\ndefault: review\n```", "Remove the lines of ```"],
  ['// exported\n{"default": "review"}', "A comment begins with #"],
  ["default:\u00A0review\nrules: []", "no-break space"],
])("names what a paste left in %j", (text, advice) => {
  expect(readConfig({ text, format: "yaml" }).refusal.errors[0]).toMatchObject({
    line: 1,
    message: expect.stringContaining(advice),
  });
});

it("takes the manual's own example", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/config.md", "utf8"));
  expect(read(example).value.config.allowances).toHaveLength(2);
});
