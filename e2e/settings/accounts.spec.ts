import { refund, unique } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";

test("an operator halts the account with a reason, and resumes it", async ({ account, openPage }) => {
  await account.configure({ default: "allow" });
  const action = await account.propose(refund(5));
  const page = await openPage(await account.person(["operator"]));
  const dialog = page.getByRole("dialog");

  await page.goto("/settings/accounts");
  await page.getByRole("button", { name: "Halt the account" }).click();
  await dialog.getByLabel("Reason").fill("Billing is down.");
  await dialog.getByRole("button", { name: "Halt" }).click();
  await expect(page.getByRole("status").filter({ hasText: "no action can start" })).toContainText(
    "Billing is down.",
  );
  await expectAccessible(page);
  expect((await account.start(action)).body.code).toBe("halted");

  await page.getByRole("main").getByRole("button", { name: "Resume" }).click();
  await dialog.getByLabel("Reason").fill("Billing is back.");
  await dialog.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByText("Running")).toBeVisible();
  expect((await account.start(action)).status).toBe(200);
});

test("the owner renames an account and creates another", async ({ page }) => {
  const suffix = unique();
  await page.goto("/settings/accounts");
  await page.getByLabel("Account name").fill(`Renamed ${suffix}`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: `Account: Renamed ${suffix}` })).toBeVisible();

  await page.getByRole("button", { name: "New account" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill(`Café ${suffix}`);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/review?account=cafe-${suffix}`);
});
