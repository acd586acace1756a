import { describe, expect, it, onTestFinished } from "vitest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { startFlakyProxy } from "@/test/flaky-proxy";
import { calls, recordedRun, toolCall } from "@/test/recorded-run";
import { keyEnv, runObligo } from "@/test/run-program";

const api = useApi();
const PROPOSE = /^POST .*\/actions$/;
// They share their task, their trial and every call id.
const RUNS = [recordedRun(), recordedRun({ reservation: "EF56GH" })];

async function setUp() {
  const account = await newAccount(api, { rules: [{ id: "reads", operation: "get_*", effect: "allow" }] });
  const proxy = await startFlakyProxy(api.url);
  onTestFinished(proxy.stop);
  return {
    account,
    proxy,
    actions: async () => (await account.admin.call("GET /actions")).items,
    replay: (runs: unknown, flags: string[] = [], key = account.agent) =>
      runObligo(["replay", "-", ...flags], {
        env: keyEnv(proxy, key),
        input: typeof runs === "string" ? runs : JSON.stringify(runs),
      }),
  };
}

describe("obligo replay", () => {
  it("proposes every call with what the agent had read, and prints a table", async () => {
    const { replay, actions, proxy } = await setUp();
    expect(await replay(RUNS)).toEqual({
      code: 0,
      stderr: "",
      stdout: `Proposed 6 calls from 2 runs: 6 new, 0 already there.

operation           needs-review    authorized
cancel_reservation             2             -
get_reservation                -             4
total                          2             4

Review them at ${proxy.url}/review
`,
    });
    const cancellation = (await actions()).find(({ narrative }) => narrative === "Shall I cancel EF56GH?");
    expect(cancellation.input_refs.map(({ excerpt }) => excerpt)).toEqual([
      "Yes, cancel it.",
      '{"cabin": "economy"}',
    ]);
  });

  it("adds nothing the second time, in whatever order, and undoes no decision", async () => {
    const { account, replay, actions } = await setUp();
    await replay(RUNS);
    await account.reject((await actions()).find(({ status }) => status === "needs-review"));
    const before = await actions();

    const { stdout } = await replay(RUNS.toReversed(), ["--json"]);

    expect(JSON.parse(stdout)).toMatchObject({
      calls: 6,
      added: 0,
      by_status: { authorized: 4, "needs-review": 1, rejected: 1 },
    });
    expect(await actions()).toEqual(before);
  });

  it("doubles nothing when replies are lost", async () => {
    const { replay, actions, proxy } = await setUp();
    proxy.on(PROPOSE, ({ loseReply }) => loseReply(), 3);
    expect((await replay(RUNS)).code).toBe(0);
    expect([proxy.count(PROPOSE), (await actions()).length]).toEqual([9, 6]);
  });

  it("says how far it came when the server goes, and carries on the next time", async () => {
    const { replay, proxy } = await setUp();
    proxy.on(PROPOSE, ({ pass }) => pass(), 2);
    proxy.on(PROPOSE, ({ answer }) => answer(503, { "retry-after": "3600" }));
    const run = recordedRun();
    expect(await replay([run])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("after 2 of 3 calls"),
    });
    expect((await replay([run])).stdout).toContain("1 new, 2 already there");
  });

  it("proposes the rest of a file in which some calls are bad, and says where those are", async () => {
    const { replay, actions } = await setUp();
    const written = (text: string) => ({ function: { name: "refund", arguments: text } });
    const bad = [written('{"id": 7960607143101464577}'), written('{"id": '), toolCall("x".repeat(999), {})];

    const { code, stderr } = await replay([{ traj: [calls(...bad, toolCall("get_user", {}))] }]);

    expect(code).toBe(1);
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringMatching(/\[0\]\.traj\[0\]\.tool_calls\[0\]: .*7960607143101464577/),
      expect.stringMatching(/tool_calls\[1\]: arguments of refund/),
      expect.stringMatching(/tool_calls\[2\]: refused: .*operation/),
    ]);
    expect((await actions()).map(({ proposed_action }) => proposed_action.operation)).toEqual(["get_user"]);
  });

  it("reads Python's NaN and Infinity, unless a call's arguments hold one", async () => {
    const { replay, actions } = await setUp();
    const { stderr } = await replay(`[{"cost": NaN, "scores": [-Infinity, Infinity], "messages": [
      {"role": "assistant", "tool_calls": [
        {"name": "get_user", "arguments": {"note": "cost: NaN"}},
        {"name": "refund", "arguments": {"amount": NaN}}]}]}]`);
    expect(stderr).toMatch(/^.*tool_calls\[1\]: arguments.amount: is NaN or infinite.*\n$/);
    expect((await actions()).map(({ proposed_action }) => proposed_action.payload)).toEqual([
      { note: "cost: NaN" },
    ]);
  });

  it("names a file of another kind, and a key of another kind", async () => {
    const { account, replay } = await setUp();
    expect(await replay({ name: "obligo" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no tool calls"),
    });
    expect(await replay(RUNS, [], await account.key("deploy", "config"))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("set it to an agent key"),
    });
  });
});
