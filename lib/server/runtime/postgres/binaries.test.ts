import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { folderForTest } from "@/test/folder-for-test";
import { chooseBinaries } from "./binaries";
import { findEmbedded } from "./embedded-binaries";

// A machine with nothing in the folders where PostgreSQL is installed.
vi.mock("node:fs/promises", async (original) => {
  const fs = await original<typeof import("node:fs/promises")>();
  return { ...fs, readdir: async (path: string) => (/^\/(usr|opt)\b/.test(path) ? [] : fs.readdir(path)) };
});

it("falls back on the embedded programs when no PostgreSQL is installed", async () => {
  const dataDir = await folderForTest();
  vi.stubEnv("PATH", dataDir);
  onTestFinished(() => void vi.unstubAllEnvs());

  const binDir = await chooseBinaries({ dataDir, user: undefined, only: undefined }, undefined);

  expect(binDir).toBe(join(String(findEmbedded()), "bin"));
});
