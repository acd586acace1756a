import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { freePort } from "@/lib/server/runtime/free-port";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { keyEnv, runObligo } from "@/test/run-program";

const api = useApi();
const EXAMPLE = "examples/refund/obligo.yaml";

async function setUp() {
  const account = await newAccount(api);
  const env = keyEnv(api, await account.key("deploy", "config"));
  const saved = () => account.admin.call("GET /config");
  return {
    account,
    saved,
    before: await saved(),
    apply: (args: string[], input?: string | Uint8Array) => runObligo(["apply", ...args], { env, input }),
  };
}

describe("obligo apply", () => {
  it("saves a config, which then decides, and keeps its version when it comes again in any form", async () => {
    const { account, apply, before } = await setUp();
    const version = before.version + 1;
    expect(await apply([EXAMPLE])).toEqual({
      code: 0,
      stdout: `Saved the config as version ${version}.\n`,
      stderr: "",
    });
    const small = { ...refund(40), payload: { order: "A-1", amount: 40, currency: "USD" } };
    expect((await account.propose(small)).status).toBe("authorized");

    const yaml = await readFile(EXAMPLE, "utf8");
    const fromWindows = Buffer.from(`\uFEFF${yaml.replaceAll("\n", "\r\n")}`, "utf16le");
    for (const input of [fromWindows, JSON.stringify(parse(yaml), null, "\t")]) {
      expect((await apply(["-"], input)).stdout).toBe(`Unchanged: the config equals version ${version}.\n`);
    }
  });

  it("saves nothing on a dry run", async () => {
    const { apply, saved, before } = await setUp();
    expect(await apply(["--dry-run", EXAMPLE])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`would replace version ${before.version}`),
    });
    expect(await saved()).toEqual(before);
  });

  it("prints what it does to a waiting action, on a dry run and in earnest", async () => {
    const { account, apply } = await setUp();
    await account.configure({ default: "review" });
    const waiting = await account.propose({ operation: "refund.create", payload: { amount: 240 } });
    const effects = `This config decides 1 of the last 1 action differently.
  1 × refund.create: 1 approval from any reviewer → Denied: does not fit the operation
Saving it denies 1 unstarted action for good.
`;
    expect((await apply(["--dry-run", EXAMPLE])).stdout).toBe(
      `${effects}The config is valid, and would replace version 1. Nothing was saved.\n`,
    );
    expect((await account.read(waiting)).status).toBe("needs-review");
    expect((await apply([EXAMPLE])).stdout).toBe(
      `${effects}Saved the config as version 2, in place of version 1.\n`,
    );
    expect((await account.read(waiting)).status).toBe("denied");
  });

  it("warns of a rule that misspells an operation that agents propose", async () => {
    const { account, apply } = await setUp();
    await account.propose(refund(40));
    const { stderr } = await apply(
      ["--dry-run", "-"],
      "rules: [{id: r, operation: refund.craete, effect: deny}]",
    );
    expect(stderr).toMatch(/warning: Rule r names refund.craete.*Did you mean refund.create\?/);
  });

  it("lists each error by its line, and saves nothing", async () => {
    const { apply, saved, before } = await setUp();
    const config = "default: maybe\noperations:\n  refund.create:\n    expires_in: soon\n";
    const { code, stderr } = await apply(["-"], config);
    expect(code).toBe(1);
    expect(stderr.split("\n")).toEqual([
      expect.stringMatching(/^standard input:1:1: default/),
      expect.stringMatching(/^standard input:4:5: .*expires_in/),
      "Nothing was saved.",
      "",
    ]);
    expect(await saved()).toEqual(before);
  });

  it("names a wrong key, no key, and a server that is not there", async () => {
    const { agent } = (await setUp()).account;
    const nowhere = { url: `http://127.0.0.1:${await freePort()}` };
    for (const [env, words] of [
      [keyEnv(api, agent), "set it to a config key"],
      [{ OBLIGO_URL: api.url }, "No key was given"],
      [keyEnv(nowhere, agent), "Check OBLIGO_URL"],
    ]) {
      const { code, stderr } = await runObligo(["apply", EXAMPLE], { env });
      expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
      expect(stderr).not.toContain(agent.key);
    }
  });
});
