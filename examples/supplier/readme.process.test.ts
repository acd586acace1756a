import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { apiClient } from "@/test/api-client";
import { testDatabaseEnv } from "@/test/database";
import { runNode } from "@/test/run-program";
import { serverForTest } from "@/test/server-for-test";
import { OWNER, signInOverHttp } from "@/test/sign-in";

it("goes from an empty server to a note, a held offer and an agreement, as its README says", async () => {
  const readme = await readFile(join(import.meta.dirname, "README.md"), "utf8");
  const [setUp, agent] = readme.match(/(?<=^node )\S+$/gm);
  const [before, after] = readme.match(/(?<=^```text\n)[^`]+(?=\n```)/gm).map((block) => block.split("\n"));
  const { url } = await serverForTest({ env: await testDatabaseEnv() });
  async function run(program, env) {
    const cwd = join(import.meta.dirname, "../..");
    const { code, stdout, stderr } = await runNode([program], { cwd, env: { OBLIGO_URL: url, ...env } });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    return stdout;
  }
  const onRecord = (output) => output.match(/^- .*/gm);

  const made = await run(setUp, { OBLIGO_ADMIN_EMAIL: OWNER.email, OBLIGO_ADMIN_PASSWORD: OWNER.password });
  const env = { OBLIGO_KEY: /^export OBLIGO_KEY=(\S+)$/m.exec(made)[1] };
  const first = await run(agent, env);
  expect(first.split("\n")).toEqual(expect.arrayContaining(before));
  expect(onRecord(first)).toEqual([expect.stringContaining("provided the new furnace is ready")]);

  const owner = apiClient(url, await signInOverHttp(url, OWNER), "supplier-example");
  const params = { id: /\/review\?action=(\S+)/.exec(first)[1] };
  const { binding } = await owner.call("GET /statements/{id}", { params });
  const answer = { binding, answer: "yes" };
  const { reason, change_set } = await owner.call("POST /statements/{id}/answers", { params, body: answer });
  expect(reason.code).toBe("confirmations_pending");
  await owner.call("POST /statements/{id}/confirmations", { params, body: { change_set, party: "alder" } });

  const second = await run(agent, env);
  expect(second.split("\n")).toEqual(expect.arrayContaining(after));
  expect(onRecord(second)).toEqual([expect.stringMatching(/agree/i), ...onRecord(first)]);
});
