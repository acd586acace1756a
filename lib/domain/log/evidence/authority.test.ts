import { expect, it } from "vitest";
import { authorityFaults } from "./authority";

const NOW = "2030-01-01T12:00:00.000Z";
const authorized = { status: "authorized", obligations: { approval: "pass" } };
const proposed = {
  type: "action.proposed",
  data: { effect: "review", status: "needs-review", binding: "a" },
};
const revised = { type: "action.revised", data: { effect: "review", ...authorized, binding: "a" } };
const voided = { type: "approval.voided", data: { decision: "d" } };
const started = { type: "action.started", data: { status: "executing", binding: "a", grants: [] } };
const approved = (data = {}) => ({
  type: "action.approved",
  by: { kind: "person", id: "reviewer" },
  data: { ...authorized, decision: "d", binding: "a", expires_at: "2030-01-02T00:00:00.000Z", ...data },
});

const accountEvents = ["reviewer", "admin"].map((person, index) => ({
  index,
  type: "membership.set",
  data: { person, roles: [person] },
}));

it.each([
  [[proposed, approved(), started], []],
  [[proposed, approved({ binding: "old" }), voided, approved({ decision: "e" }), started], []],
  [[proposed, approved({ binding: "b" }), started], ["What was started is not what event 2 approved."]],
  [[proposed, approved(), revised, started], ["What was started is not what event 2 approved."]],
  [[proposed, approved({ expires_at: NOW }), started], ["The approval of event 2 had expired by the start."]],
  [[proposed, approved(), voided, started], ["The action needed an approval, and was started with none."]],
  [
    [proposed, { ...approved(), by: { kind: "person", id: "admin" } }, started],
    ["The approval of event 2 is not a reviewer's."],
  ],
  [[proposed, started], ["The action was not authorized when it was started."]],
  [[proposed, approved(), started, started], ["The action was started more than once."]],
  [[started], ["The action was started without having been proposed."]],
])("holds a start to its approvals, even in a history that is truly signed: %#", (bodies, faults) => {
  const events = bodies.map((body, place) => ({ ...body, seq: place + 1, index: place + 2, at: NOW }));
  expect(authorityFaults({ events, accountEvents })).toEqual(faults);
});
