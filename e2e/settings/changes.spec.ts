import { expect, expectAccessible, test } from "../support/fixtures";

test("a change to the config waits for a second admin, who sees what it does", async ({ page, account }) => {
  const colleague = await account.person(["admin"], [], "The other admin");
  await page.goto("/settings/changes");
  await page.getByRole("button", { name: "Require" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Require" }).click();
  await expect(page.getByText("Required", { exact: true })).toBeVisible();

  const asked = await colleague.refused("PUT /config", { document: "default: allow\n" });
  expect(asked.code).toBe("awaiting-approval");
  await page.getByRole("button", { name: "Open: Save the first config" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("insertion").first()).toHaveText("default: allow");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Approve" }).click();

  await page.getByRole("button", { name: "Ended" }).click();
  await expect(page.getByRole("list", { name: "Changes" })).toContainText(/Made.*by The other admin and/);
  expect((await account.admin.call("GET /config")).version).toBe(1);

  await page.getByRole("link", { name: "Config", exact: true }).click();
  await expect(page.getByText(/Version 1 is in force.*by The other admin and/)).toBeVisible();
  await page.getByRole("textbox", { name: "Config" }).press("Control+a");
  await page.keyboard.type("default: deny");
  await page.getByRole("button", { name: "Preview and save" }).click();
  await dialog.getByRole("button", { name: "Ask a second admin" }).click();
  await expect(page.getByText("Nothing has changed yet")).toBeVisible();
});
