import { mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { folderForTest } from "@/test/folder-for-test";
import { keyEnv, runNode } from "@/test/run-program";

const api = useApi();
const read = (path: string) => readFile(join(PACKAGE_ROOT, path), "utf8");

/** What the snippets leave to their reader. */
const PROVIDER = `
type Options = { idempotencyKey: string; signal?: AbortSignal };
const provider = {
  refund: async (_: object, _options: Options) => ({ id: "re_1" }),
  charge: async (_: object, _options: Options) => ({ declined: true }),
};
`;

it("every snippet of docs/sdk.md compiles, and does what it says under the example's config", async () => {
  const project = await folderForTest();
  await mkdir(join(project, "node_modules"));
  await symlink(PACKAGE_ROOT, join(project, "node_modules/obligo"));
  const snippets = [...(await read("docs/sdk.md")).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  const files = snippets.map((_, index) => join(project, `snippet-${index}.mts`));
  await Promise.all(files.map((file, index) => writeFile(file, PROVIDER + snippets[index])));
  const tsc = join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc");
  const flags = ["--ignoreConfig", "--strict", "--skipLibCheck", "--module", "nodenext"];
  expect(await runNode([tsc, ...flags, ...files])).toMatchObject({ code: 0, stdout: "" });

  const { admin, agent, approve } = await newAccount(api, await read("examples/refund/obligo.yaml"));
  const actions = async (query = {}) => (await admin.call("GET /actions", { query })).items;
  const running = Promise.all(
    files.map((file) => runNode([file.replace(/mts$/, "mjs")], { env: keyEnv(api, agent) })),
  );
  await vi.waitUntil(async () => (await actions()).length === snippets.length, { timeout: 60_000 });
  for (const action of await actions({ status: "needs-review" })) await approve(action);

  expect(await running).toEqual(
    ["{ id: 're_1' }\n", "failed\n", ""].map((stdout) => ({ code: 0, stdout, stderr: "" })),
  );
  expect(Object.fromEntries((await actions()).map(({ request_id, status }) => [request_id, status]))).toEqual(
    {
      "chat-7/call-3": "completed",
      "chat-7/call-4": "completed",
      "chat-7/call-5": "failed",
    },
  );
});
