import { reporting } from "@/test/reporting";
import { expect, expectAccessible, test } from "../support/fixtures";

const INVOICES = [
  "Invoice;Issued;Amount",
  "A-1;03/04/2026;1.200,50",
  "A-2;05/04/2026;N/A",
  "A-3;04/05/2026;99,50",
];

test("an ambiguous file is settled in its preview, and becomes a scheduled definition", async ({
  page,
  account,
}) => {
  const dialog = page.getByRole("dialog");
  const trial = page.getByRole("region", { name: "Trial" });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();

  await page.goto("/reports/datasets");
  await page.getByLabel("File to upload").setInputFiles({
    name: "Invoices.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(INVOICES.join("\r\n")),
  });
  await expect(dialog.getByRole("row", { name: "A-2" })).toContainText("unknown");
  await expectAccessible(page);
  await press("Day, month, year");
  await expect(dialog.getByRole("row", { name: "A-1" })).toContainText("2026-04-03");
  await press("Continue");
  await press("Publish");

  await page.getByRole("link", { name: "Define a report from this" }).click();
  await page.getByLabel("Report title").fill("April invoices");
  await page.getByLabel("What to add up").fill("amuont");
  await press("Try it");
  await expect(page.getByLabel("What to add up")).toHaveAccessibleDescription(/amuont is not/);
  await page.getByLabel("What to add up").clear();
  await press("amount");
  await press("Add period");
  await page.getByLabel("From", { exact: true }).fill("2026-04-01");
  await page.getByLabel("Up to, not including").fill("2026-05-01");
  await press("Try it");
  await expect(trial).toContainText("1,200.5");
  await expect(trial).toContainText("1 of 2 rows");
  await expectAccessible(page);

  await page.getByRole("main").getByRole("link", { name: "Definitions" }).click();
  await page.getByRole("link", { name: "Go on editing" }).click();
  await press("Save");
  await press("Change the schedule");
  await dialog.getByLabel("Repeat").selectOption("weekly");
  await dialog.getByLabel("Time zone").selectOption("Europe/Oslo");
  await press("Save schedule");
  await expect(page.getByRole("region", { name: "Schedule" })).toContainText(
    "Every Monday at 07:00 (Europe/Oslo)",
  );

  const saved = await account.admin.call("GET /definitions/{name}", { params: { name: "april-invoices" } });
  expect(saved.schedule.cron).toBe("0 7 * * 1");
  expect(saved.document.tables).toEqual({
    invoices: {
      key: "invoice",
      date_order: "dmy",
      columns: { invoice: "text", issued: "date", amount: "number" },
    },
  });

  await reporting(account).push("Invoice,Issued,Amount\nI-9,2026-04-02,5\n", {}, "invoices");
  await page.goto("/reports/datasets/invoices");
  await press("Restore version 1");
  await dialog.getByRole("button", { name: "Restore", exact: true }).click();
  await expect(page.getByRole("region", { name: "Versions" })).toContainText("Version 3");
  const { items } = await account.admin.call("GET /datasets/{name}/versions", {
    params: { name: "invoices" },
  });
  expect(items[0]).toMatchObject({ file: items[2].file, observed_at: items[2].observed_at });
});
