import { describe, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { runObligo } from "@/test/run-program";

const api = useApi();
const check = (input: string | Uint8Array) => runObligo(["check", "-"], { input });

describe("obligo check", () => {
  it("answers as the API does about a real bundle, before and after its approval", async () => {
    const { agent, propose, approve } = await newAccount(api);
    const pending = await propose(refund(240), { input_refs: [{ ref: "orders/A-1" }] });
    const approved = (await approve(pending)).body;

    for (const [body, expected] of [
      [pending, { decision: "needs-review", missing: [] }],
      [approved, { decision: "reviewable", missing: [] }],
      [
        { ...approved, input_refs: [], execution: null },
        { decision: "needs-review", missing: ["input_refs", "execution"] },
      ],
    ]) {
      const { code, stdout } = await check(JSON.stringify(body));
      expect([code, JSON.parse(stdout)]).toEqual([0, expected]);
      expect(await agent.call("POST /bundles/check", { body })).toEqual(expected);
    }
  });

  it("reads UTF-16, as PowerShell writes it, and a record with a 19-digit id", async () => {
    const { stdout } = await check(
      Buffer.from('\uFEFF{"execution": {"id": 7960607143101464577}}', "utf16le"),
    );
    expect(JSON.parse(stdout).missing).toEqual([
      "input_refs",
      "policy_decision",
      "proposed_action",
      "approval",
    ]);
  });

  it.each([
    ["", "It is empty"],
    ["[{}]", "one JSON object, not a list"],
    ['{\n"approval": {},\n}', "line 3"],
    ['{"approval": {"state": "rejected", "state": "approved"}}', "approval.state"],
    [Buffer.from('{\n"by": "Zoë"}', "latin1"), "Line 2 is not valid UTF-8"],
  ])("names the fault of input %#, and decides nothing", async (input, cause) => {
    expect(await check(input)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });

  it.each([
    ["no-such-file.json", "There is no such file."],
    ["docs", "This is a folder. Name a file in it."],
  ])("says why it cannot read %s", async (file, cause) => {
    expect(await runObligo(["check", file])).toMatchObject({
      code: 2,
      stderr: `obligo: ${file}: ${cause}\n`,
    });
  });
});
