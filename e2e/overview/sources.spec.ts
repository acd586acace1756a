import { refund } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";
import { exportedLines } from "./download";

test.use({ config: `operations: {refund.create: {evidence: {refs: {order: '"orders/" + payload.order'}}}}` });

test("an operator tells sources apart, and sees what changed under an open case", async ({
  page,
  account,
}) => {
  await account.propose(refund(240, "A"));
  await page.goto("/operations/sources");
  await expect(page.getByRole("heading", { name: "Connect an observer" })).toBeVisible();
  await page.getByRole("list", { name: "Wanted refs" }).getByText("orders/A").click();
  await expect(page.getByRole("list", { name: "Open cases" })).toContainText("order:A");

  const observer = await account.key("billing", "observer");
  const publish = (body) => observer.call("PUT /sources", { body });
  await publish({ ref: "orders/A", version: "7", facts: { total: 310, currency: "USD" } });
  await publish({ ref: "orders/A", version: "8", facts: { total: 200, currency: "USD" } });
  await publish({ ref: "holds", version: "007", facts: {} });
  await publish({ ref: "prices", version: "1" });
  await publish({
    ref: "stock",
    version: "1",
    facts: { lamps: 4 },
    coverage: { status: "partial", seen: 4, expected: 5 },
  });
  await publish({ ref: "tickets", coverage: { status: "unavailable" } });

  const rows = page.getByRole("list", { name: "Sources" }).getByRole("listitem");
  await expect(rows).toHaveText([
    /^holds.*Complete Empty/,
    /^orders\/A.*Version 8.*1 open case$/,
    /^prices.*Complete No facts given/,
    /^stock.*Partial, 4 of 5/,
    /^tickets.*Unavailable Never read/,
  ]);
  await expect(page.getByRole("list", { name: "Wanted refs" })).toBeHidden();
  await expect(page.getByRole("heading", { name: "Connect an observer" })).toBeHidden();
  await expect(page.getByRole("table", { name: "Observers" })).toContainText("billing");
  await expectAccessible(page);
  const lines = await exportedLines(page.getByRole("region", { name: "Published sources" }));
  expect(lines).toHaveLength(6);
  expect(lines[1]).toMatch(/^"holds","'007","complete",,,"Empty"/);

  await page.getByLabel("Search sources").fill("ORDERS");
  await expect(rows).toHaveCount(1);
  await rows.getByRole("link").click();
  await expect(page.getByRole("table", { name: "Differences" }).getByRole("row")).toHaveText([
    "FieldBeforeAfter",
    "Total310200",
  ]);
  await expectAccessible(page);
  await page.getByRole("list", { name: "Open cases" }).getByRole("link").click();
  await expect(page).toHaveURL(/\/review\?.*action=act_/);
});
