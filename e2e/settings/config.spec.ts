import type { Page } from "@playwright/test";
import { refund } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";

const CONFIG = `default: review
rules:
  # Small refunds need nobody.
  - id: small
    operation: refund.create
    effect: allow
    when: payload.amount <= 100`;

const editorOf = (page: Page) => page.getByRole("textbox", { name: "Config" });

/** Replaces the last characters of the text. */
async function retype(page: Page, count: number, text: string) {
  await editorOf(page).focus();
  await page.keyboard.press("Control+End");
  for (let erased = 0; erased < count; erased++) await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

test("an error by line, then preview, save, diff and restore", async ({ page, account }) => {
  await account.configure(CONFIG);
  const [, middling] = await Promise.all([50, 240, 900].map((amount) => account.propose(refund(amount))));
  const dialog = page.getByRole("dialog");
  await page.goto("/settings");

  await retype(page, 3, "");
  await expect(page.getByRole("status", { name: "Check" })).toContainText("Line 7 rules[0].when");
  await expect(page.locator(".cm-lintRange-error").last()).toContainText("payload.amount <=");
  await expect(page.getByRole("button", { name: "Preview and save" })).toBeDisabled();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Line 7" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(editorOf(page)).toBeFocused();

  await retype(page, 0, "500");
  await page.keyboard.press("Control+s");
  await expect(dialog).toContainText("1 of the last 3 actions would be decided differently");
  await expect(dialog.getByRole("listitem")).toContainText(/1 × refund.create.*1 approval.*Allowed/);
  await expectAccessible(page);
  expect((await account.read(middling!)).status).toBe("needs-review");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Version 2 is in force, saved")).toBeVisible();
  expect((await account.read(middling!)).status).toBe("authorized");

  await page.getByRole("button", { name: "Versions" }).click();
  await expect(page.getByRole("deletion")).toHaveText("when: payload.amount <= 100");
  await expect(page.getByRole("insertion")).toHaveText("when: payload.amount <= 500");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Version 1" }).click();
  await page.getByRole("button", { name: "Restore" }).click();
  await page.getByRole("button", { name: "Preview and save" }).click();
  await dialog.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Version 3 is in force, saved")).toBeVisible();
  expect(await account.admin.call("GET /config")).toMatchObject({ version: 3, source: CONFIG });
});

test("a colleague's save is refused as a base, and both changes survive", async ({ page, account }) => {
  await account.configure(CONFIG);
  await page.goto("/settings/config");
  await retype(page, 3, "500");
  await page.keyboard.press("Control+s");
  // The colleague gets in just ahead, so only the server can notice.
  await page.route(
    /base_version=1/,
    async (route) => {
      await account.configure(CONFIG.replace("default: review", "default: deny"));
      await route.continue();
    },
    { times: 1 },
  );
  await page.getByRole("button", { name: "Save", exact: true }).click();

  const dialog = page.getByRole("dialog", { name: "Version 2 was saved while you edited" });
  await expect(dialog.getByRole("insertion")).toHaveText("default: deny");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Keep both changes" }).click();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Version 3 is in force, saved")).toBeVisible();
  expect((await account.admin.call("GET /config")).config).toMatchObject({
    default: "deny",
    rules: [{ when: "payload.amount <= 500" }],
  });
});

test("a draft survives other pages and a reload, which warns", async ({ page, account }) => {
  await account.configure(CONFIG);
  await page.goto("/settings/config");
  await retype(page, 3, "777");
  await page.getByRole("link", { name: "Keys" }).click();
  await expect(page.getByRole("heading", { name: "Keys" })).toBeVisible();

  const warnings: string[] = [];
  page.on("dialog", (dialog) => {
    warnings.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  await page.getByRole("link", { name: "Config has unsaved changes" }).click();
  await expect(editorOf(page)).toContainText("<= 777");

  await page.getByRole("button", { name: "Discard" }).click();
  await expect(editorOf(page)).toContainText("<= 100");
  await page.reload();
  expect(warnings).toEqual(["beforeunload"]);
});

test("on a phone, an account with no config starts from what its agents proposed", async ({
  page,
  account,
}) => {
  await account.propose({ operation: "book_flight" });
  await page.setViewportSize({ width: 375, height: 720 });
  await page.goto("/settings/profile");
  await page.getByRole("main").getByRole("button", { name: "Profile" }).click();
  await page.getByRole("link", { name: "Config" }).click();
  await expect(editorOf(page)).toContainText("book_flight:");
  await retype(page, 0, "  - { id: two, effect: review, approvals: 2 }");
  await expect(page.getByText("Rule two needs 2 approvals, but the account has 1 reviewer.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Preview and save" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByRole("button", { name: "Preview and save" }).click();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Version 1 is in force, saved")).toBeVisible();
});

test("typing over coloured text breaks no rule of the CSP, and can be undone", async ({ page, account }) => {
  await account.configure(CONFIG);
  await page.goto("/settings/config");
  await editorOf(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("default: deny");
  await expect(editorOf(page)).toHaveText("default: deny");

  await page.getByRole("button", { name: "Discard" }).click();
  await expect(editorOf(page)).toContainText("<= 100");
  await editorOf(page).press("Control+z");
  await expect(editorOf(page)).toHaveText("default: deny");
});

test("only the config page loads the editor", async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.text());
  });
  const editorLoaded = async () => (await Promise.all(scripts)).some((text) => text.includes("cm-scroller"));

  await page.goto("/settings/keys");
  await expect(page.getByText("support-bot")).toBeVisible();
  expect(await editorLoaded()).toBe(false);
  await page.getByRole("link", { name: "Config" }).click();
  await expect(editorOf(page)).toBeVisible();
  expect(await editorLoaded()).toBe(true);
});

test("on a phone, a long line wraps under its own indent", async ({ page, account }) => {
  await account.configure(`${CONFIG}\n    reason: ${"Small refunds need nobody. ".repeat(4)}`);
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto("/settings/config");
  const { key, wrapped } = await page.locator(".cm-line", { hasText: "reason:" }).evaluate((line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    return {
      key: line.querySelector("span")?.getBoundingClientRect().left ?? NaN,
      wrapped: [...range.getClientRects()].at(-1)?.left ?? NaN,
    };
  });
  expect(wrapped).toBeGreaterThan(key);
  expect(wrapped - key).toBeLessThan(25);
});
