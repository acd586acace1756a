// Sets up a fresh clone, then runs every test: vitest first, then the browser journeys.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./chromium.mjs";
import { exitCodeOf, toolPath } from "./run.mjs";
import { build } from "./steps.mjs";
import { summaryLine, tallyPlaywright, tallyVitest } from "./test-tally.mjs";
import { V8_FLAGS } from "./v8-flags.mjs";

const reports = mkdtempSync(join(tmpdir(), "obligo-reports-"));
process.on("exit", () => rmSync(reports, { recursive: true, force: true }));

/** Node parses this file at every start, and tests start hundreds of processes that reach only loopback. */
const NO_CERTIFICATES = { NODE_EXTRA_CA_CERTS: undefined };

const readReport = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined);

async function runVitest() {
  const file = join(reports, "vitest.json");
  const args = ["run", "--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
  const code = await exitCodeOf(process.execPath, [...V8_FLAGS, toolPath("vitest"), ...args], {
    ...NO_CERTIFICATES,
    NODE_ENV: "test",
  });
  return tallyVitest(code, readReport(file));
}

async function runJourneys() {
  const chromium = await ensureChromium();
  if (!chromium) {
    console.error("The browser tests need Chromium. Install it, or set CHROMIUM_PATH to it or to Chrome.");
    return tallyPlaywright(1, undefined);
  }
  const file = join(reports, "playwright.json");
  const code = await exitCodeOf(
    process.execPath,
    [...V8_FLAGS, toolPath("@playwright/test"), "test", "--reporter=list,json"],
    {
      ...NO_CERTIFICATES,
      CHROMIUM_PATH: chromium,
      PLAYWRIGHT_JSON_OUTPUT_FILE: file,
    },
  );
  return tallyPlaywright(code, readReport(file));
}

if (process.argv.length > 2) {
  console.error(
    "npm test runs everything. For some tests: npx vitest run FILE, or npx playwright test FILE.",
  );
  process.exit(2);
}
await build();
const tallies = [await runVitest(), await runJourneys()];
console.log(`\n${summaryLine(tallies)}`);
process.exitCode = tallies.some(({ failed }) => failed > 0) ? 1 : 0;
