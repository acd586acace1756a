import { describe, expect, it } from "vitest";
import { ProposeAction } from "@/lib/contracts/action-commands";
import { LIMITS } from "@/lib/contracts/limits";
import { calls, recordedRun, result, says, toolCall } from "@/test/recorded-run";
import { planReplay } from "./plan-replay";
import { readRuns } from "./read-runs";

const read = (value) => readRuns({ value, inexact: [] });
const proposalsOf = (value) =>
  planReplay(read(value).runs).flatMap((run) => run.map(({ proposal }) => proposal));
const idsOf = (value) => proposalsOf(value).map(({ request_id }) => request_id);

describe("request ids", () => {
  it("differ for calls that share a recorded id, and for equal runs of one file", () => {
    expect(new Set(idsOf([recordedRun(), recordedRun()])).size).toBe(6);
  });

  it("differ between files that share a task id", () => {
    const other = idsOf([recordedRun({ reservation: "ZZ99ZZ" })]);
    expect(idsOf([recordedRun()]).filter((id) => other.includes(id))).toEqual([]);
  });

  it("stay the same wherever in a file the run is", () => {
    const alone = idsOf(recordedRun());
    expect(alone[0]).toMatch(/^task-3\.trial-0\.[0-9a-f]{12}\/call-1$/);
    expect(idsOf([recordedRun({ reservation: "ZZ99ZZ" }), recordedRun()]).slice(3)).toEqual(alone);
  });
});

it("plans the same for tau2-bench's form, with arguments as objects in any order", () => {
  const traj = [calls(toolCall("pay", { to: "acct_1", from: "acct_2" }))];
  const messages = [calls({ id: "call_1", name: "pay", arguments: { from: "acct_2", to: "acct_1" } })];
  expect(proposalsOf({ simulations: [{ messages }] })).toEqual(proposalsOf([{ traj }]));
  expect(proposalsOf([{ traj }])).toHaveLength(1);
});

describe("evidence", () => {
  it("is the user's last message, the results about the call's ids and the assistant's last words", () => {
    expect(proposalsOf([recordedRun()]).at(-1)).toMatchObject({
      input_refs: [
        { ref: "conversation/last-user-message", excerpt: "Yes, cancel it." },
        { ref: "get_reservation/AB12CD", excerpt: '{"cabin": "economy"}' },
      ],
      narrative: "Shall I cancel AB12CD?",
    });
  });

  it("pairs results with calls by id, and by order where ids repeat", () => {
    const look = (id, callId) => toolCall("look", { id }, callId);
    const traj = [
      calls(look("item_1", "a"), look("item_2", "b"), look("item_3", "b")),
      ...[result("two", "b"), result("three", "b"), result("one", "a")],
      calls(toolCall("buy", { ids: ["item_1", "item_3"] })),
    ];
    expect(proposalsOf([{ traj }]).at(-1).input_refs).toEqual([
      { ref: "look/item_3", excerpt: "three" },
      { ref: "look/item_1", excerpt: "one" },
    ]);
  });

  it("stays within the API's limits, however much was said", () => {
    const flood = "\u0001".repeat(200_000);
    const ids = Array.from({ length: 150 }, (_, index) => `item_${index}`);
    const lookUps = ids.flatMap((id) => [calls(toolCall("look", { id })), result(flood)]);
    const traj = [says("user", flood), says("assistant", flood), ...lookUps, calls(toolCall("buy", { ids }))];
    const proposal = ProposeAction.parse(proposalsOf([{ task_id: "x".repeat(500), traj }]).at(-1));
    expect(proposal.input_refs).toHaveLength(9);
    expect(Buffer.byteLength(JSON.stringify(proposal))).toBeLessThan(LIMITS.bodyBytes);
  });
});

describe("reading", () => {
  it.each(["", " ", null, "{}"])("takes the arguments %j as none", (written) => {
    const [proposal] = proposalsOf([{ traj: [calls({ name: "list", arguments: written })] }]);
    expect(proposal.proposed_action).toEqual({ operation: "list", payload: {} });
  });

  it("lists every part that it cannot read, and keeps the rest", () => {
    const bad = ['{"id": ', '{"id": 7960607143101464577}', "[1]"].map((text) => ({
      name: "pay",
      arguments: text,
    }));
    const traj = [
      calls(...bad, { arguments: "{}" }, toolCall("pay", {})),
      "text",
      { role: "user", tool_calls: [{}] },
    ];
    const file = [{ traj }, { task_id: 2 }];
    expect(read(file).skipped.map(({ place, cause }) => `${place} ${cause}`)).toEqual([
      expect.stringContaining("[0].traj[0].tool_calls[0] arguments of pay: This is not valid JSON"),
      expect.stringContaining(
        "[0].traj[0].tool_calls[1] arguments of pay: id: 7960607143101464577 would change",
      ),
      "[0].traj[0].tool_calls[2] arguments of pay: must be an object",
      "[0].traj[0].tool_calls[3] has no tool name",
      '[0].traj[1] is not a message with a "role"',
      "[0].traj[2].tool_calls[0] is not the assistant's call",
      '[1] has no list of messages in "traj"',
    ]);
    expect(proposalsOf(file)).toHaveLength(1);
  });
});

it("reads a role in any case, and says so when it leaves out a message of an unknown one", () => {
  const run = (role) => ({ traj: [says(role, "Cancel it."), calls(toolCall("cancel", {}))] });
  expect(proposalsOf(run(" User"))).toEqual(proposalsOf(run("user")));
  expect(read(run("customer")).skipped).toEqual([
    { place: "traj[0]", cause: expect.stringContaining("role") },
  ]);
});
