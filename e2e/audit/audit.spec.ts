import type { Locator } from "@playwright/test";
import { refund } from "@/test/account";
import { runObligo } from "@/test/run-program";
import { expect, expectAccessible, test } from "../support/fixtures";

test.use({ config: { allowances: [{ id: "daily", amount: "payload.amount", limit: 5000, per: "1d" }] } });

test("an auditor finds an approval, and takes away files that verify", async ({ account, openPage }) => {
  const action = await account.propose(refund(240));
  await account.approve(action, await account.person(["reviewer"], [], "The reviewer"));
  await account.start(action);
  const { key } = await account.admin.call("GET /log/checkpoint");
  const page = await openPage(await account.person(["auditor"]));
  async function verified(button: Locator) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return runObligo(["verify", await download.path(), "--key", key]);
  }

  await page.goto("/");
  await page.getByLabel("Who").selectOption("The reviewer");
  const row = page.getByRole("list", { name: "Events" }).getByRole("listitem");
  await expect(row).toHaveText([/The reviewer approved it/]);
  await row.getByRole("button", { name: "Entry" }).click();
  await expect(row.locator("pre")).toContainText(action.binding);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Export" }).click();
  await page.getByLabel("First day").fill("2020-01-01");
  await page.getByLabel("Format").selectOption("jsonl");
  expect(await verified(page.getByRole("button", { name: "Export" }))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("It holds 1 action proposed"),
  });

  await page.route("**/audit/status*", async (route) => {
    const json = {
      ...(await (await route.fetch()).json()),
      fault: "The tree is not the one that was signed.",
    };
    await route.fulfill({ json });
  });
  await page.getByRole("link", { name: "Log", exact: true }).click();
  await expect(page.getByRole("region", { name: "Public key" })).toContainText(key);
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "Sealing has stopped. The tree is not",
  );
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.getByRole("button", { name: /Signed in as/ })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.goBack();
  await page.goBack();
  await row.getByRole("link", { name: action.summary }).click();
  expect(await verified(page.getByRole("button", { name: "Evidence file" }))).toMatchObject({ code: 0 });
});
