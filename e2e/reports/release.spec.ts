import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/fixtures";

const transactions = (price: string) => `Transaction,Quantity,Unit price,Discount
T1,2,100,10%
T2,−1,100,10%
T3,1,50,0%
T4,1,${price},0%
T5,1,0,0%
`;

async function upload(page: Page, text: string) {
  const file = { name: "transactions.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.getByLabel("File to upload").setInputFiles(file);
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

const states = (page: Page) => page.locator("main header dl");
const revenue = (page: Page) => page.getByRole("region", { name: "Net revenue" });

test("a manager mends a blocked report, and releases it to somebody who opens it", async ({
  page,
  account,
  openPage,
}) => {
  const reader = await account.person(["reviewer"], [], "Support lead");

  await page.goto("/reports");
  await page.getByRole("link", { name: "Upload a file" }).click();
  await upload(page, transactions("Missing"));
  await page.getByRole("link", { name: "Define a report from this" }).click();
  await page.getByLabel("Report title").fill("Revenue");
  await page.getByLabel("Title of the figure").fill("Net revenue");
  await page.getByLabel("What to add up").fill("quantity * unit_price * (1 - discount)");
  await page.getByRole("button", { name: "Save and run" }).click();

  await expect(states(page)).toContainText(/Execution\s*Completed\s*Release\s*Blocked/);
  await expect(revenue(page)).toContainText(/140\s*Known subtotal.*4 of 5 rows/);
  await expect(revenue(page).getByRole("list", { name: "Limits" })).toContainText(
    "unit_price is missing in 1 row",
  );
  await expect(revenue(page).getByRole("row", { name: /T4/ })).toContainText("Unknown");
  await expect(page.getByRole("button", { name: "Release…" })).toBeHidden();
  await expectAccessible(page);
  const blocked = page.url();

  await page.getByRole("link", { name: "Upload a corrected file for transactions" }).click();
  await upload(page, transactions("50"));
  await page.goto(`${blocked}&tab=obligations`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("This report is stale");
  await expect(page.getByRole("button", { name: "transactions Fail Invalidated" })).toBeVisible();
  await page.getByRole("button", { name: /It was computed/ }).click();
  await expect(page.getByRole("button", { name: "Release Not yet" })).toBeVisible();

  await page.getByRole("tab", { name: "Report" }).click();
  await page.getByRole("button", { name: "Run again" }).click();
  await expect(states(page)).toContainText("Awaiting review");
  await expect(revenue(page)).toContainText(/190\s*Complete total/);
  await expect(revenue(page).getByRole("group", { name: "Across runs" }).getByRole("listitem")).toHaveText([
    /140Known subtotal.*Stale/,
    /190Complete total.*This run/,
  ]);

  const theirs = await openPage(reader);
  await theirs.goto(page.url());
  await expect(theirs.getByText("There is no such report for you")).toBeVisible();
  await theirs.getByRole("link", { name: "See all reports" }).click();
  await expect(theirs.getByText("Nothing has been released to you")).toBeVisible();

  await page.getByRole("button", { name: "Release…" }).click();
  await page.getByRole("checkbox", { name: /Support lead/ }).check();
  await expect(page.getByRole("dialog")).toContainText(/exactly the result sha256:\w{64} to Support lead/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Release", exact: true }).click();
  await expect(states(page)).toContainText(/Released\s*Delivery\s*Not delivered yet/);

  await expect(theirs.getByRole("link", { name: "Reports 1" })).toBeVisible();
  await expect(theirs.getByRole("list", { name: "Reports" }).getByRole("listitem")).toHaveText([
    /Not delivered yet.*190/,
  ]);
  await expectAccessible(theirs);
  const refused: string[] = [];
  theirs.on("response", (response) => response.status() >= 400 && refused.push(response.url()));
  await theirs.getByRole("link", { name: "Revenue" }).click();
  await expect(revenue(theirs)).toContainText("190");
  await expect(page.getByRole("region", { name: "Release and delivery" })).toContainText(
    "Support lead opened it",
  );
  await expect(states(theirs)).toContainText(/Delivery\s*Delivered/);
  expect(refused).toEqual([]);
});
