import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";

it("fails, and prints the missing SQL, when the schema has moved on without a migration", async () => {
  const drifted = join(await folderForTest(), "schema.prisma");
  const schema = await readFile("prisma/schema.prisma", "utf8");
  await writeFile(drifted, schema.replace("model Account {", "model Account {\n  nickname String?"));

  const check = spawnSync(process.execPath, ["scripts/schema-diff.mjs", "--check", "--schema", drifted], {
    encoding: "utf8",
  });

  expect(check.stdout).toMatch(/^-- AlterTable\nALTER TABLE "\w+" ADD COLUMN +"nickname" TEXT;\s*$/);
  expect(check.status).toBe(1);
});
