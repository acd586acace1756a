import { expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { approvedBy, cancelled, person, proposed, refund, rejectedBy, REVIEWER } from "@/test/moves";
import { revokedBy, started } from "@/test/moves";
import { EPOCH, given, play } from "@/test/scenario";
import { transition } from "./transition";

const REFUND = proposed(refund(240));

it.each([
  ["an approval", approvedBy(REVIEWER, { seen: "first" })],
  ["a rejection", rejectedBy(REVIEWER, "No", { seen: "first" })],
  ["a cancellation", cancelled],
])("answers %s sent twice as if once", (_, move) => {
  given(REFUND, move).when(move).then({ events: [] });
});

it("records a refusal once, and again after the action has changed", () => {
  given(REFUND)
    .when(started(), started(), started())
    .then({ refused: "obligations-unmet", events: ["start.refused"] })
    .when(revokedBy(REVIEWER), started())
    .then({ refused: "obligations-unmet", events: ["action.revoked", "start.refused"] });
});

it("does not let refusals grow the history without end", () => {
  const tries = Array.from({ length: 50 }, (_, n) => approvedBy(person(`p${n}`)));
  given(REFUND, cancelled)
    .when(...tries)
    .then({ refused: "wrong-status", events: Array(LIMITS.recordedRefusals).fill("decision.refused") });
});

it("ties consequences to the event that caused them", () => {
  const { history } = play(REFUND, approvedBy(REVIEWER), revokedBy(REVIEWER));
  expect(history.map(({ seq, causedBy }) => [seq, causedBy])).toEqual([
    [1, null],
    [2, null],
    [3, null],
    [4, 3],
    [5, 3],
  ]);
});

it("says which deadline its outcome rests on", () => {
  const { action, world } = play(REFUND, approvedBy(REVIEWER, { expires_in: "5s" }));
  expect(transition(action, null, world).validUntil).toBe(EPOCH + 5000);
});
