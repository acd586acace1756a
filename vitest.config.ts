import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const resolve = { alias: { "@/": fileURLToPath(new URL("./", import.meta.url)) } };
const tests = (ending: string): string =>
  `{app,bench,components,examples,lib,scripts,soak,test}/**/*.${ending}`;

/** These replace a module, and so need a process of their own. */
const MOCKING = ["lib/server/runtime/postgres/binaries.test.ts"];

/** As in lib/cli/main.ts. */
const execArgv = ["--wasm-tiering-budget=1000000000"];

// Time-outs only end a hang. They are long because a busy machine is no reason to fail.
const common = { restoreMocks: true, testTimeout: 180_000, hookTimeout: 180_000, execArgv };
/** Loading the server afresh for every file would take longer than the tests do. */
const sharing = { ...common, isolate: false };

export default defineConfig({
  resolve,
  test: {
    // One more than the cores that CI has, since tests also wait for the disk and for deadlines.
    maxWorkers: 3,
    globalSetup: "test/global-setup.ts",
    projects: [
      { resolve, test: { ...common, name: "mocking", include: MOCKING } },
      { resolve, test: { ...sharing, name: "process", include: [tests("process.test.ts")] } },
      {
        resolve,
        test: {
          ...sharing,
          name: "source",
          include: [tests("test.{ts,tsx}")],
          exclude: [tests("process.test.ts"), ...MOCKING, "**/node_modules/**"],
        },
      },
    ],
  },
});
