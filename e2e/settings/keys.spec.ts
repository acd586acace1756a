import { apiClient } from "@/test/api-client";
import { expect, expectAccessible, test } from "../support/fixtures";

test("a key is shown once, rotated and revoked", async ({ page, account, server }) => {
  const buyer = await account.person(["reviewer"], [], "The buyer");
  const statusWith = async (key: string) =>
    (await apiClient(server.url, { authorization: `Bearer ${key}` }).send("GET /actions")).status;
  const dialog = page.getByRole("dialog");
  async function takeKey() {
    const key = await dialog.locator("pre").innerText();
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Done" }).click();
    await expect(page.locator("body")).not.toContainText(key);
    return key;
  }

  await page.goto("/settings/keys");
  await page.getByRole("button", { name: "New key" }).click();
  await dialog.getByLabel("Name").fill("buying-bot");
  await dialog.getByLabel("Acts for").selectOption(buyer.id);
  await dialog.getByRole("button", { name: "Create key" }).click();
  const first = await takeKey();

  await page.getByRole("button", { name: "Rotate: buying-bot" }).click();
  await dialog.getByRole("button", { name: "Create new key" }).click();
  const second = await takeKey();
  await expect(page.getByText("acts for The buyer")).toHaveCount(2);
  expect([await statusWith(first), await statusWith(second)]).toEqual([200, 200]);

  const old = page.getByRole("listitem").filter({ hasText: "Has a newer key" });
  await old.getByRole("button", { name: "Revoke" }).click();
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await page.getByText("1 revoked key").click();
  await expectAccessible(page);
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);
});

test("a failed list does not look like an empty one", async ({ page }) => {
  await page.route("**/api/v1/keys*", (route) => route.abort());
  await page.goto("/settings/keys");
  await expect(page.getByRole("heading", { name: "Could not load the keys" })).toBeVisible();
  await expect(page.getByText("No live keys")).toBeHidden();
});
