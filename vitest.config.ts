import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const resolve = { alias: { "@/": fileURLToPath(new URL("./", import.meta.url)) } };
const tests = (ending: string): string => `{app,bench,components,examples,lib,scripts,test}/**/*.${ending}`;

/** These replace a module, and so need a process of their own. */
const MOCKING = ["lib/server/runtime/postgres/binaries.test.ts"];

// Time-outs only end a hang. They are long because a busy machine is no reason to fail.
export default defineConfig({
  resolve,
  test: {
    maxWorkers: 2,
    globalSetup: "test/global-setup.ts",
    projects: [
      {
        resolve,
        test: {
          name: "source",
          include: [tests("test.{ts,tsx}")],
          exclude: [tests("process.test.ts"), ...MOCKING, "**/node_modules/**"],
          // Loading the server afresh for every file would take longer than the tests do.
          isolate: false,
          restoreMocks: true,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        resolve,
        test: {
          name: "process",
          include: [tests("process.test.ts"), ...MOCKING],
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
