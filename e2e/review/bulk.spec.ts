import { expect, expectAccessible, test } from "../support/fixtures";
import { inboxOf, proposeRefunds, REFUND_CONFIG, refundOf } from "./inbox";

test.use({ config: REFUND_CONFIG.replace("operations:", "operations:\n  wire.send: { risk: high }") });

test("bulk approval leaves out high risk, and reports each failure", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const actions = await proposeRefunds(account, 4);
  actions.push(await account.propose({ operation: "wire.send" }));
  await inbox.open(actions[0]!);
  await expect(inbox.rows).toHaveCount(5);
  await page.keyboard.press("x");
  await page.getByRole("button", { name: "Select all" }).click();
  await page.keyboard.press("a");

  const listed = inbox.dialog.getByRole("listitem");
  await expect(listed).toHaveText([/A-1/, /A-2/, /A-3/, /A-4/, /wire.send.*High risk.*Left out/]);
  await expect(inbox.confirm).toBeEnabled();
  await expect(inbox.confirm).toHaveAccessibleName("Approve 4 of 5");
  await expectAccessible(page);

  await account.revise(actions[1]!, refundOf(9000, "A-2").payload);
  await account.reject(actions[2]!);
  await page.keyboard.press("Control+Enter");
  await expect(inbox.dialog.getByRole("alert")).toContainText("Approved 2 of 5. 2 actions failed");
  await expect(listed).toHaveText([
    /A-2.*changed.*Failed/,
    /A-3.*rejected.*Failed/,
    /A-1.*Approved/,
    /A-4.*Approved/,
    /Left out/,
  ]);
  const statuses = await Promise.all(actions.map(async (action) => (await account.read(action)).status));
  expect(statuses).toEqual(["authorized", "needs-review", "rejected", "authorized", "needs-review"]);
});

test("bulk rejection gives each the one reason", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const [first, second, third] = await proposeRefunds(account, 3);
  await inbox.open(first!);
  for (const order of ["A-1", "A-3"]) await inbox.row(order).getByRole("checkbox").check();
  await page.keyboard.press("r");
  await inbox.dialog.getByLabel("Reason", { exact: true }).fill("A duplicate.");
  await inbox.dialog.getByRole("button", { name: "Reject 2 of 2" }).click();

  await expect(inbox.rows).toHaveText([/A-2/]);
  await expect(inbox.heading).toHaveText(second!.summary);
  for (const action of [first!, third!])
    expect((await account.read(action)).closed?.reason).toBe("A duplicate.");
});
