import { spawnSync } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";

it("fails, and prints the missing SQL, when the schema has moved on without a migration", async () => {
  const drifted = await folderForTest();
  await cp("prisma", drifted, { recursive: true });
  const file = join(drifted, "models/accounts.prisma");
  await writeFile(
    file,
    (await readFile(file, "utf8")).replace("model Account {", "model Account {\n  nickname String?"),
  );

  const check = spawnSync(process.execPath, ["scripts/schema-diff.mjs", "--check", "--schema", drifted], {
    encoding: "utf8",
  });

  expect(check.stdout).toMatch(/^-- AlterTable\nALTER TABLE "\w+" ADD COLUMN +"nickname" TEXT;\s*$/);
  expect(check.status).toBe(1);
});
