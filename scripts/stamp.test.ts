import { mkdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeEach, expect, it } from "vitest";
import { createTempFolder } from "@/test/temp-folder";
import { whenChanged } from "./stamp.mjs";

let root: string;
const at = (path: string) => join(root, path);

async function rebuilds(during = async () => {}) {
  let made = false;
  const make = async () => {
    await mkdir(at("out"), { recursive: true });
    await during();
    made = true;
  };
  await whenChanged({ root, inputs: ["src"], output: "out", make });
  return made;
}

beforeEach(async () => {
  const folder = await createTempFolder();
  root = folder.path;
  await mkdir(at("src"));
  await writeFile(at("src/a.ts"), "1");
  await rebuilds();
  return folder.remove;
});

it.each([
  ["an edit", true, () => writeFile(at("src/a.ts"), "2")],
  ["a rename", true, () => rename(at("src/a.ts"), at("src/b.ts"))],
  ["the loss of the output", true, () => rm(at("out"), { recursive: true })],
  ["a new time alone", false, () => utimes(at("src/a.ts"), 0, 0)],
  ["a new test", false, () => writeFile(at("src/a.test.ts"), "")],
])("after %s, rebuilds: %s", async (_change, expected, change) => {
  await change();
  expect(await rebuilds()).toBe(expected);
});

it("does not trust what a failed build left, even once the sources are as before", async () => {
  await writeFile(at("src/a.ts"), "broken");
  await expect(rebuilds(() => Promise.reject(new Error("failed")))).rejects.toThrow("failed");
  await writeFile(at("src/a.ts"), "1");
  expect(await rebuilds()).toBe(true);
});
