import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Bundle } from "@/lib/contracts/bundle";
import type { TestAccount } from "@/test/account";
import { expect } from "../support/fixtures";

/** Refunds above $100 need review. */
export const REFUND_CONFIG = readFileSync(
  new URL("../../examples/refund/obligo.yaml", import.meta.url),
  "utf8",
);

export const refundOf = (amount: number, order = "A-1") => ({
  operation: "refund.create",
  payload: { order, amount, currency: "USD" },
});

/** One after another, so that the queue lists them in this order: and so on. */
export async function proposeRefunds(account: TestAccount, count: number) {
  const actions: Bundle[] = [];
  for (let order = 1; order <= count; order++)
    actions.push(await account.propose(refundOf(240, `A-${order}`)));
  return actions;
}

/** The parts of the review screen, by the names that a screen reader gives them. */
export function inboxOf(page: Page) {
  const queue = page.getByRole("region", { name: "Queue" });
  const action = page.getByRole("article", { name: "Open action" });
  const bar = page.getByRole("region", { name: "Decision", exact: true });
  const dialog = page.getByRole("dialog");
  const rows = queue.getByRole("listitem");
  const heading = action.locator("header").getByRole("heading");
  return {
    queue,
    rows,
    action,
    heading,
    bar,
    dialog,
    row: (text: string | RegExp) => rows.filter({ hasText: text }),
    part: (name: string) => action.getByRole("region", { name, exact: true }),
    button: (name: string) => bar.getByRole("button", { name, exact: true }),
    confirm: dialog.locator("button[type=submit]"),
    view: (name: string) => queue.getByRole("group", { name: "View" }).getByRole("button", { name }),
    async open({ account, id }: Bundle) {
      await page.goto(`/review?account=${account}&action=${id}`);
      await expect(bar).toBeVisible();
    },
  };
}

/** The page hears of no change until `release`, as if the change had come a moment before a click. */
export async function holdPulse(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  let held = () => {};
  const holding = new Promise<void>((resolve) => (held = resolve));
  await page.route("**/api/v1/pulse*", async (route) => {
    held();
    await released;
    await route.continue();
  });
  await holding;
  return release;
}

/** Nothing is beyond the right edge, whether of the page or of a part that scrolls. */
export async function expectNothingOverflows(page: Page) {
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("html, body *")]
      .filter((each) => each === document.documentElement || getComputedStyle(each).overflowX === "auto")
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => `${each.tagName} ${each.className}`),
  );
  expect(overflowing).toEqual([]);
}
