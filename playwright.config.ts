import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./e2e/support/chromium";

/** A journey's page is gone before optimized code has paid for itself, and nothing here needs a graphics card. */
const THRIFTY = ["--js-flags=--no-maglev --no-turbofan", "--disable-gpu", "--in-process-gpu"];

// Time-outs only end a hang. They are long because a busy machine is no reason to fail.
export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  globalSetup: "./e2e/support/global-setup.ts",
  fullyParallel: true,
  // One more than the cores that CI has, since a journey also waits for the page's next poll.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { ...LAUNCH_OPTIONS, args: [...(LAUNCH_OPTIONS.args ?? []), ...THRIFTY] },
  },
});
