import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { V8_FLAGS } from "./scripts/v8-flags.mjs";

const resolve = { alias: { "@/": fileURLToPath(new URL("./", import.meta.url)) } };

/** These replace a module, and so need a process of their own. */
const MOCKING = ["lib/server/runtime/postgres/binaries.test.ts"];
/** These use an AsyncLocalStorage, which on Node 20 slows every later promise of their process. */
const TRACKING = [
  "lib/sdk/adapters/{ai-sdk,langchain,openai-agents}.test.ts",
  "lib/domain/spans/read-turn.test.ts",
  "lib/server/runtime/http/rest-async-storage.test.ts",
];

const common = {
  restoreMocks: true,
  // Time-outs only end a hang. They are long because a busy machine is no reason to fail.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  execArgv: V8_FLAGS,
  // Projects and runs share what has been compiled. Should a moved file not be found: npx vitest --clearCache
  experimental: { fsModuleCache: true },
};
/** Loading the server afresh for every file would take longer than the tests do. */
const sharing = { ...common, isolate: false };

export default defineConfig({
  resolve,
  test: {
    // One more than the cores that CI has, since tests also wait for the disk and for deadlines.
    maxWorkers: 3,
    globalSetup: "test/global-setup.ts",
    // They start in the order of their names, so the short ones fill the time of the last long file.
    projects: [
      {
        resolve,
        test: {
          ...sharing,
          name: "main",
          include: ["{app,bench,components,examples,lib,scripts,soak,test}/**/*.test.{ts,tsx}"],
          exclude: [...MOCKING, ...TRACKING, "**/node_modules/**"],
        },
      },
      { resolve, test: { ...common, name: "mocking", include: MOCKING } },
      { resolve, test: { ...sharing, name: "tracking", include: TRACKING } },
    ],
  },
});
