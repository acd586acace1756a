import { readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { createDataFolder, keptSecret } from "./data-folder";

it("keeps one secret, readable by its owner alone, however many ask for it at once", async () => {
  const folder = await folderForTest();
  const file = join(folder, "secret");
  const secrets = await Promise.all(Array.from({ length: 8 }, () => keptSecret(file)));
  expect([...new Set(secrets)]).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/)]);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await readdir(folder)).toEqual(["secret"]);
});

it("neither uses nor replaces an emptied secret", async () => {
  const file = join(await folderForTest(), "secret");
  await writeFile(file, "\n");
  await expect(keptSecret(file)).rejects.toThrow("is empty");
});

it("names the variable when the data folder cannot be made", async () => {
  const file = join(await folderForTest(), "a-file");
  await writeFile(file, "");
  await expect(createDataFolder(file)).rejects.toThrow("Set OBLIGO_DATA_DIR");
});
