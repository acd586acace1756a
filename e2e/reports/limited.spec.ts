import { readFile } from "node:fs/promises";
import { reporting, SALES_WITH_A_GAP } from "@/test/reporting";
import { exportedLines } from "../overview/download";
import { expect, expectAccessible, test } from "../support/fixtures";

const LIMIT = "price is missing in 1 row";

test("a limited report keeps its limits when it leaves, and goes to the desk if it reaches nobody", async ({
  page,
  account,
}) => {
  const reports = reporting(account);
  await account.person(["reviewer"], ["finance"]);
  await reports.push(SALES_WITH_A_GAP);
  await reports.define();
  const unread = await reports.run();
  await reports.release(unread, { groups: ["finance"] }, { limited: true, deliver_within: "1ms" });
  const report = await reports.run();

  await page.goto(`/reports/runs/${report.id}`);
  await page.getByRole("button", { name: "Release as limited…" }).click();
  await expect(page.getByRole("dialog")).toContainText(LIMIT);
  await expect(page.getByRole("checkbox", { name: /finance/ })).toBeChecked();
  await page.getByRole("button", { name: "Release as limited", exact: true }).click();
  await expect(page.locator("main header")).toContainText("Released as limited");

  const [, row] = await exportedLines(page.getByRole("main"));
  expect(row).toMatch(/"partial","Known subtotal",,55,,2,3,"price is missing in 1 row".*"released-limited"/);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export JSON" }).click();
  const saved = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(saved).toMatchObject({ release: "released-limited", result: report.result });
  expect(saved).not.toHaveProperty("viewer");

  await page.getByRole("button", { name: "Recheck" }).click();
  await expect(page.getByRole("list", { name: "Comparisons" }).getByText("Matches")).toHaveCount(4);
  await expect(page.getByRole("region", { name: "Receipt" })).toContainText(/author|who made/);

  await reports.declare({ coverage: { status: "unavailable" } });
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("This report is in doubt.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Limits" })).toContainText(LIMIT);
  await expect(page.getByRole("navigation")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("link", { name: /^Operations/ }).click();
  await page
    .getByRole("list", { name: "Desk" })
    .getByRole("link", { name: /Undelivered/ })
    .click();
  await expect(page.getByRole("region", { name: "Release and delivery" })).toContainText("the group finance");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Dismiss…" }).click();
  await page.getByLabel("Why it need not be chased").fill("A later run replaces it.");
  await page.getByRole("button", { name: "Dismiss", exact: true }).click();
  await expect(page.getByRole("list", { name: "History" })).toContainText("A later run replaces it.");
  expect((await reports.read(unread)).delivery.state).toBe("dismissed");
});
