import { expect, it } from "vitest";
import { describeProperty } from "./describe-property";

const NAMED = { id: "p", version: 1 };
const CALL = 'event.type == "submitted"';

it.each([
  [`${CALL} && event.operation == "drop"`, "a call to “drop”"],
  [`event.operation in ["a", "b"] && ${CALL}`, "a call to “a” or “b”"],
  [`${CALL} && event.operation != "get"`, "a call where operation is not “get”"],
  [`${CALL} && event.operation.endsWith(".delete")`, "a call where operation ends with “.delete”"],
  [
    `${CALL} && (event.calls_in_turn > 1 || event.turn_text != "")`,
    "a call where calls_in_turn is more than 1 or turn_text is not empty",
  ],
  [
    'event.type == "acknowledged" && !event.error && (!has(event.args.id) || event.args.sum <= 2.5)',
    "a reply where error is false and (args.id is missing or args.sum is at most 2.5)",
  ],
  [`${CALL} || event.error`, "an event where type is “submitted” or error is true"],
  ['event.type in ["revoked", "cancelled"]', "an event where type is “revoked” or “cancelled”"],
])("words %s", (when, words) => {
  expect(describeProperty({ ...NAMED, kind: "never", when })).toBe(`There is never ${words}.`);
});

it.each([
  `${CALL} && event.args.items.exists(item, item.price > 5)`,
  `!(${CALL} && event.operation == "get")`,
  "event.args.from == event.args.to",
  'event.?role.orValue("") == "user"',
  "event.operation in []",
])("quotes all of %s, rather than word a part", (when) => {
  expect(describeProperty({ ...NAMED, kind: "never", when })).toBe(
    `There is never an event that meets ${when}.`,
  );
});

it("says which event comes first, how soon, and what the two share", () => {
  const pair = { ...NAMED, when: CALL, by: 'event.type == "authorized"' };
  expect(describeProperty({ ...pair, kind: "preceded" })).toBe(
    "Before each call, there is an authorization.",
  );
  expect(describeProperty({ ...pair, kind: "followed", within: "90s", same: ["actor", "args.id"] })).toBe(
    "Within 90 seconds after each call, there is an authorization. Both have the same actor and args.id.",
  );
});
