import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { folderForTest } from "@/test/folder-for-test";
import { keyEnv, runObligo } from "@/test/run-program";
import { tracesOf } from "@/test/trace-account";

const api = useApi();

it("imports what it can, makes no cohort while a file is refused, and can be run again", async () => {
  const account = await newAccount(api);
  await tracesOf(account).saveProperties("rules", { id: "authorized", version: 1, kind: "authorized" });
  const notes = join(await folderForTest(), "notes.json");
  await writeFile(notes, '{"hello": 1}');
  const run = (...paths) =>
    runObligo(["import", ...paths, "--collection", "c", "--judge", "rules"], {
      env: keyEnv(api, account.observer),
    });

  const first = await run(notes, "examples/traces");
  expect(first).toMatchObject({ code: 1, stdout: expect.stringContaining(": 3 traces from event lines.") });
  expect(first.stderr).toMatch(
    /notes\.json: It is in no known format.*\n.*1 of 2 files could not be imported, so no cohort/,
  );

  const second = await run("./examples/traces/runs.jsonl");
  expect(second.stdout).toContain("runs.jsonl: already imported.");
  const imports = await account.admin.call("GET /collections/{name}/imports", { params: { name: "c" } });
  expect(imports.items).toMatchObject([{ filename: "runs.jsonl" }]);
  const { items } = await account.admin.call("GET /cohorts");
  expect(items).toMatchObject([{ traces: 3 }]);
  expect(second).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`${api.url}/traces/cohorts/${items[0].id}\n`),
  });
});
