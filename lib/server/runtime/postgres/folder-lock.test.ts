import { join } from "node:path";
import { expect, it } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { lockFolder } from "./folder-lock";

it.each([
  ["a folder", "data"],
  ["a folder too deep for a socket's path", "deep/".repeat(40)],
])("gives %s to one holder at a time", async (_kind, path) => {
  const folder = join(await folderForTest(), path);
  const first = await lockFolder(folder);
  expect(first).toBeDefined();
  expect(await lockFolder(folder)).toBeUndefined();
  expect(await lockFolder(folder)).toBeUndefined();

  await first?.release();
  const second = await lockFolder(folder);
  expect(second).toBeDefined();
  await second?.release();
});

it("never lets two contenders both win", async () => {
  const folder = await folderForTest();
  for (let round = 0; round < 20; round++) {
    const locks = await Promise.all(Array.from({ length: 4 }, () => lockFolder(folder)));
    const won = locks.filter((lock) => lock !== undefined);
    expect(won.length).toBeLessThanOrEqual(1);
    await won[0]?.release();
  }
});
