// What the inbox costs to load, and how soon it shows the next action. docs/performance.md has the method.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { INBOX_SCRIPT_BYTES, type PageWeight, weighPage } from "@/e2e/review/page-weight";
import { LAUNCH_OPTIONS } from "@/e2e/support/chromium";
import { addCookies } from "@/e2e/support/cookies";
import { LIMITS } from "@/lib/contracts/limits";
import { newAccount } from "@/test/account";
import { startServerProcess } from "@/test/server-process";
import { inParallel } from "./in-parallel";
import { CONFIG, refundsIn } from "./inbox/refunds";
import { timeToPaint } from "./inbox/time-to-paint";
import { quantile } from "./measure";
import { printTargets, type Target } from "./targets";

const PAINT_MS = 100;
/** Long enough for anything that the page fetches of its own accord. */
const IDLE_MS = 5000;
/** Between two keys: a very quick reviewer's pace. */
const READING_MS = 700;

const KINDS: Record<PageWeight["files"][number]["kind"], string> = {
  page: "The page, with its inline scripts",
  named: "Scripts that the page names",
  later: "Scripts loaded on demand or ahead of need",
  other: "Styles, fonts and all else that is not JavaScript",
};

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

async function firstLoad(page: Page): Promise<Target> {
  await sleep(IDLE_MS);
  const { scriptBytes, files } = await weighPage(page);
  for (const [kind, words] of Object.entries(KINDS)) {
    const some = files.filter((file) => file.kind === kind);
    console.log(`${words}: ${kilobytes(some.reduce((sum, { bytes }) => sum + bytes, 0))} in ${some.length}`);
  }
  return {
    measure: "JavaScript in a first load of the inbox",
    figure: `${kilobytes(scriptBytes)} compressed`,
    target: `under ${INBOX_SCRIPT_BYTES / 1000} KB`,
    met: scriptBytes < INBOX_SCRIPT_BYTES,
  };
}

function paintTarget(how: string, times: number[]): Target {
  const [median, p95] = [quantile(times, 0.5), quantile(times, 0.95)];
  return {
    measure: `Next item painted after ${how}`,
    figure: `median ${median.toFixed(0)} ms, p95 ${p95.toFixed(0)} ms`,
    target: `p95 within ${PAINT_MS} ms`,
    met: p95 <= PAINT_MS,
  };
}

const { values } = parseArgs({
  options: { actions: { type: "string", default: "300" }, presses: { type: "string", default: "40" } },
});
const [actions, presses] = [Number(values.actions), Number(values.presses)];
assert.ok(
  presses >= 1 && 2 * presses < Math.min(actions, LIMITS.maxPageSize),
  `--presses takes a positive number, under half of --actions and of ${LIMITS.maxPageSize}`,
);

const server = await startServerProcess();
try {
  const account = await newAccount(server, CONFIG);
  await inParallel(Array.from({ length: actions }), await refundsIn(server.url, account));
  const reviewer = await account.person(["reviewer"]);
  const { items } = await reviewer.call("GET /queue", { query: { view: "ready", limit: 2 * presses + 1 } });

  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    console.log(`Chromium ${browser.version()}, ${actions} pending actions, ${presses} presses of each key`);
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    await addCookies(context, server.url, reviewer.headers.cookie);
    const page = await context.newPage();
    await page.goto(`${server.url}/review`);
    await page.getByRole("region", { name: "Exact payload" }).waitFor();
    const weight = await firstLoad(page);

    const moving: number[] = [];
    for (const next of items.slice(1, presses + 1)) {
      moving.push(await timeToPaint(page, "j", next));
      await sleep(READING_MS);
    }
    const advancing: number[] = [];
    for (const next of items.slice(presses + 1)) {
      await page.keyboard.press("a");
      await sleep(READING_MS);
      advancing.push(await timeToPaint(page, "Control+Enter", next));
      await sleep(READING_MS);
    }
    for (const decided of items.slice(presses, -1))
      assert.equal((await account.read(decided)).status, "authorized");

    printTargets([
      weight,
      paintTarget("J", moving),
      paintTarget("Ctrl+Enter, with the approval saved", advancing),
    ]);
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
}
