import { expect, it } from "vitest";
import { reported, resolved, sighted, started, unstarted } from "@/test/outcome-facts";
import { stateKnowledge } from "./state-knowledge";

it("does not take a reported success for an effect", () => {
  expect(stateKnowledge(started("unresolved", reported("succeeded")))).toEqual({
    known: [
      "The config allowed it without review.",
      "support-bot started it, and reported that it succeeded.",
    ],
    unknown: ["Whether it took effect. No observer has said so either way."],
  });
});

it.each([
  ["report", reported("succeeded"), [expect.stringContaining("Whether the agent is right")]],
  ["resolution", resolved("completed"), [expect.stringContaining("Whether an observer would agree")]],
  ["observation", sighted("committed"), []],
  ["observation", sighted("committed", "committed"), ["Whether the repeated effect has been undone."]],
  ["observation", sighted("mismatched", "committed"), ["Whether the differing effect has been put right."]],
] as const)("says what a completion by %s leaves open", (settled_by, facts, unknown) => {
  expect(stateKnowledge(started("completed", { settled_by, ...facts })).unknown).toEqual(unknown);
});

it("keeps each party's word, also one that was overruled", () => {
  const { known } = stateKnowledge(
    started("unresolved", { ...sighted("mismatched"), ...resolved("failed", true) }),
  );
  expect(known.slice(1)).toEqual([
    "support-bot started it, and has not reported.",
    "billing saw an effect that differs from what was authorized.",
    "Operator checked the ledger, and resolved it as failed. Later evidence has reopened the question.",
  ]);
});

it("names live approvals and grants, and no void approval", () => {
  const approve = (name, isVoid) => ({ decision: "approve", by: { name }, void: isVoid });
  const approval = {
    state: "approved",
    decisions: [approve("First", true), approve("Second", false)],
    requirements: [{ grant: null }, { grant: { by: { name: "Third" } } }],
  };
  expect(stateKnowledge({ ...unstarted("authorized"), approval })).toEqual({
    known: [
      "It was approved by Second and a grant from Third.",
      "It has not been started, so no permit was issued.",
    ],
    unknown: ["Whether support-bot is still running, and will start it."],
  });
});
