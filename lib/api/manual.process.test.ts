import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { reporting, SALES_WITH_A_GAP, TAKINGS } from "@/test/reporting";
import { keyEnv, runProgram } from "@/test/run-program";

const api = useApi();
const read = (path: string) => readFile(join(PACKAGE_ROOT, path), "utf8");
const hasTools = ["bash", "curl", "jq"].every((tool) => spawnSync(tool, ["--version"]).status === 0);

async function setUp(page: string) {
  const account = await newAccount(api, await read("examples/refund/obligo.yaml"));
  const script = [...(await read(page)).matchAll(/```sh\n(.*?)```/gs)]
    .map(([, code]) => code)
    .find((code) => code.includes("curl"));
  const run = (code = script) => runProgram("bash", ["-c", code], { env: keyEnv(api, account.agent) });
  const proposed = () =>
    vi.waitUntil(async () => (await account.admin.call("GET /actions")).items[0], { timeout: 30_000 });
  return { account, script, run, proposed };
}

describe.skipIf(!hasTools)("under the example's config", () => {
  it("the cycle of docs/api.md completes a refund", async () => {
    const { account, run, proposed } = await setUp("docs/api.md");
    const running = run();
    await account.approve(await proposed());
    expect(await running).toEqual({ code: 0, stdout: expect.stringMatching(/"completed"\n$/), stderr: "" });
  });

  it("the cycle shows why a start was refused, and goes no further", async () => {
    const { account, run, proposed } = await setUp("docs/api.md");
    const running = run();
    await account.reject(await proposed());
    const { stdout, stderr } = await running;
    expect(stderr).toMatch(/"code":"wrong-status"/);
    expect(JSON.parse(stdout)).toMatchObject({ step: "none" });
  });

  it("the request of docs/api.md gets a report with its limits", async () => {
    const { account, script, run } = await setUp("docs/api.md");
    await reporting(account).push(SALES_WITH_A_GAP);
    await reporting(account).define(TAKINGS, "revenue");
    const [request] = /^inputs=[^`]*/m.exec(await read("docs/api.md"));
    const { stdout } = await run(script.slice(0, script.indexOf("action=")) + request);
    expect(JSON.parse(stdout)).toMatchObject({
      release: "blocked",
      handoff: expect.stringContaining("2 of 3 rows"),
    });
  });

  it("the README's proposal waits for review", async () => {
    const { script, run } = await setUp("README.md");
    const here = script.replace(/http:\/\/[^/]+/, api.url);
    expect(JSON.parse((await run(here)).stdout)).toMatchObject({ status: "needs-review" });
  });
});

it("the payload of the README's guard fits the example's config", async () => {
  const { account } = await setUp("README.md");
  const [, literal] = /const payload = (\{.*\});/.exec(await read("README.md"));
  const payload = JSON.parse(literal.replace(/(\w+):/g, '"$1":'));
  expect((await account.propose({ operation: "refund.create", payload })).status).toBe("needs-review");
});
