import { refund } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";

test("an admin holds, previews and erases, and the action then says that it was erased", async ({
  page,
  account,
}) => {
  const rejected = await account.propose(refund(10));
  await account.reject(rejected);
  await account.propose(refund(20));
  const dialog = page.getByRole("dialog");
  const preview = page.getByRole("button", { name: "Preview the erasure" });

  await page.goto(`/review?view=decided&action=${rejected.id}`);
  await page.getByRole("link", { name: "Erase or hold" }).click();
  await page.getByRole("button", { name: "Place a hold" }).click();
  await dialog.getByLabel("Reason").fill("Dispute 12");
  await dialog.getByRole("button", { name: "Place the hold" }).click();
  await preview.click();
  await expect(dialog).toContainText("It is under a hold");
  await dialog.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: /^Release: Case/ }).click();
  await dialog.getByRole("button", { name: "Release" }).click();

  await page.getByLabel("What").selectOption("target");
  await page.getByLabel("The target, exactly").fill("order:A-1");
  await preview.click();
  await expect(dialog.getByRole("list", { name: "To be erased" })).toContainText(rejected.id);
  await expect(dialog.getByRole("list", { name: "Refused" })).toContainText("It is still open");
  await dialog.getByLabel("Reason").fill("Request 7");
  await dialog.getByLabel("Type “erase” to confirm").fill("yes");
  await dialog.getByRole("button", { name: "Erase", exact: true }).click();
  await expectAccessible(page);
  expect((await account.admin.call("GET /erasures")).items).toEqual([]);
  await dialog.getByLabel("Type “erase” to confirm").fill("erase");
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("list", { name: "Past erasures" })).toContainText(/Erased 1 action.*Request 7/);

  await page.getByRole("button", { name: "Set a period" }).click();
  await dialog.getByRole("button", { name: "Preview" }).click();
  await dialog.getByLabel("Type “erase” to confirm").fill("erase");
  await page.keyboard.press("Enter");
  await expect(page.getByText("365 days")).toBeVisible();

  await page.goBack();
  await expect(page.getByText(/This action, whose status was rejected, was erased by/)).toBeVisible();
});
