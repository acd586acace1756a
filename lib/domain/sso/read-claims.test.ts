import { expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import type { Claims } from "@/lib/contracts/sign-in";
import { needsUserinfo, readClaims } from "./read-claims";

const NAMES = { groupsClaim: "groups", verifiedClaim: "email_verified" };
const read = (idToken: Claims, userinfo: Claims = {}) => readClaims({ idToken, userinfo }, NAMES);

it.each<[string, Claims, Claims, string[], string | null]>([
  ["the ID token before userinfo", { groups: ["a"] }, { groups: ["b"] }, ["a"], null],
  ["an empty list before userinfo", { groups: [] }, { groups: ["b"] }, [], null],
  ["userinfo where the ID token has none", { groups: null }, { groups: ["b"] }, ["b"], null],
  ["text as one group", { groups: "x, admins" }, {}, ["x, admins"], null],
  ["only names that can be stored", { groups: ["a\u0000", "\ud800", "", "b"] }, {}, ["b"], null],
  ["no claim", {}, {}, [], "groups-missing"],
  ["a claim that is elsewhere", { _claim_names: { groups: "src1" } }, {}, [], "groups-overflow"],
  ["a mere flag", { hasgroups: true }, {}, [], "groups-overflow"],
  ["too many", { groups: Array(LIMITS.providerGroups + 1).fill("a") }, {}, [], "groups-overflow"],
  ["objects", { groups: ["a", { name: "b" }] }, {}, [], "groups-unreadable"],
])("reads groups from %s", (_, idToken, userinfo, groups, groupsFault) => {
  expect(read(idToken, userinfo)).toMatchObject({ groups, groupsFault });
});

it.each<[Claims, Claims, string | null]>([
  [{ email: "A@example.com", email_verified: true }, {}, "a@example.com"],
  [{}, { email: "a@example.com", email_verified: "true" }, "a@example.com"],
  [{ email: "a@example.com" }, { email: "b@example.com", email_verified: true }, "b@example.com"],
  [{ email: "a@example.com" }, { email_verified: true }, null],
  [
    { email: "a@example.com", email_verified: "false" },
    { email: "a@example.com", email_verified: true },
    null,
  ],
  [{ email: "\u212Aim@example.com", email_verified: true }, {}, null],
  [{ email: "nobody", email_verified: true }, {}, null],
])("reads %j and %j as the verified email %s", (idToken, userinfo, email) => {
  expect(read(idToken, userinfo).email).toBe(email);
});

it("asks for userinfo only if the ID token lacks something", () => {
  const idToken = { email: "a@example.com", email_verified: false };
  expect(needsUserinfo(idToken, NAMES)).toBe(true);
  expect(needsUserinfo({ ...idToken, groups: [] }, NAMES)).toBe(false);
});
