import { expect, expectAccessible, test } from "../support/fixtures";
import { holdPulse, inboxOf, proposeRefunds, REFUND_CONFIG, refundOf } from "./inbox";

const QUEUE_URL = /\/api\/v1\/queue\?/;

test.use({ config: REFUND_CONFIG });

test("a failed list fetch never looks like an empty queue", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await account.propose(refundOf(240));
  await page.route(QUEUE_URL, (route) => route.fulfill({ status: 502, body: "Bad gateway" }));
  await page.goto("/review");
  await expect(inbox.queue.getByRole("alert")).toContainText(/Could not load the queue.*502/);
  await expect(inbox.queue).not.toContainText(/Nothing is waiting|Live/);
  await expectAccessible(page);

  // A pulse or a sign of health also fetches the list again, and would get there before the button.
  await page.route("**/api/v1/health", (route) => route.abort());
  const release = await holdPulse(page);
  const retry = inbox.queue.getByRole("button", { name: "Try again" });
  await expect(retry).toBeVisible();
  await page.unroute(QUEUE_URL);
  await retry.click();
  await expect(inbox.rows).toHaveCount(1);
  release();
});

test("a queue that was empty stops saying so once it cannot be read", async ({ page, account }) => {
  // Asked after the reply has come, so that a read which was already under way is lost too.
  let cutOff = false;
  await page.route(QUEUE_URL, async (route) => {
    const response = await route.fetch();
    await (cutOff ? route.abort() : route.fulfill({ response }));
  });
  const inbox = inboxOf(page);
  await account.propose(refundOf(20));
  await page.goto("/review");
  await expect(inbox.queue).toContainText("Nothing is waiting for you");
  cutOff = true;
  await account.propose(refundOf(240));
  await expect(inbox.queue).toContainText("Could not load the queue");
  await expect(inbox.queue).not.toContainText("Nothing is waiting");
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a lost connection is shown, decides nothing, and mends itself", async ({ page, context, account }) => {
  const inbox = inboxOf(page);
  const action = await account.propose(refundOf(240));
  await inbox.open(action);
  await expect(inbox.rows).toHaveCount(1);
  await context.setOffline(true);
  await expect(page.getByText("Disconnected.")).toBeVisible();
  await expect(inbox.queue).not.toContainText("Live");
  await expectAccessible(page);
  await inbox.button("Approve").click();
  await inbox.confirm.click();
  await expect(inbox.dialog).toContainText("Obligo did not answer.");
  await page.keyboard.press("Escape");
  await inbox.button("Edit").click();
  await expect(page.getByText("Could not load the editor.")).toBeVisible();
  await inbox.action.getByRole("tab", { name: "History" }).click();
  await expect(inbox.action).toContainText("Could not load the history");

  await account.propose(refundOf(300, "A-2"));
  await context.setOffline(false);
  await expect(inbox.rows).toHaveCount(2);
  await expect(page.getByText("Disconnected.")).toBeHidden();
  await expect(inbox.action).toContainText("support-bot proposed it.");
  await inbox.button("Edit").click();
  await expect(inbox.dialog.getByLabel("Amount")).toHaveValue("240");
  expect((await account.read(action)).status).toBe("needs-review");
});

test("no row moves under the pointer", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await account.configure(REFUND_CONFIG.replace("operations:", "operations:\n  urgent: { expires_in: 10m }"));
  const [, second] = await proposeRefunds(account, 3);
  await page.goto("/review");
  await expect(inbox.heading).toContainText("A-1");
  await inbox.row("A-3").hover();
  const place = await inbox.row("A-3").boundingBox();

  await account.reject(second!);
  await account.propose({ operation: "urgent" });
  await expect(inbox.rows).toHaveText([/A-1/, /A-2.*No longer in this view/, /A-3/, /urgent/]);
  expect(await inbox.row("A-3").boundingBox()).toEqual(place);

  await inbox.heading.hover();
  await expect(inbox.rows).toHaveText([/urgent.*9 min left/, /A-1/, /A-3/]);
  await expect(inbox.heading).toContainText("A-1");
});

test("the queue pages to its end", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await proposeRefunds(account, 205);
  await page.goto("/review");
  await expect(inbox.view("Ready for me")).toContainText("205");
  for (const loaded of [100, 200, 205]) {
    await expect(inbox.rows).toHaveCount(loaded);
    await inbox.rows.last().scrollIntoViewIfNeeded();
  }
  await expect(inbox.rows.last()).toContainText("order:A-205");
});

test("search, filters, the open action and its tab are in the URL", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await proposeRefunds(account, 2);
  const mailer = await account.key("mailer");
  await account.propose({ operation: "email.send", payload: { subject: "Cracked lamps" } }, {}, mailer);
  await account.propose({ operation: "email.send", payload: { subject: "Delay" } }, {}, mailer);
  await page.goto("/review");
  await inbox.queue.getByRole("button", { name: "Filter" }).click();
  await inbox.queue.getByLabel("Actor").selectOption("mailer");
  await expect(inbox.rows).toHaveCount(2);
  await inbox.queue.getByRole("searchbox").fill("crack");
  await page.keyboard.press("Enter");
  await expect(inbox.rows).toHaveCount(1);
  await expect(inbox.part("Exact payload")).toContainText("Cracked lamps");
  await inbox.action.getByRole("tab", { name: "History" }).click();
  await expectAccessible(page);

  await page.reload();
  await expect(inbox.rows).toHaveCount(1);
  await expect(inbox.action).toContainText("mailer proposed it.");
  await inbox.queue.getByRole("searchbox").fill("sofa");
  await expect(inbox.queue).toContainText("No match in Ready for me");
  await inbox.queue.getByRole("button", { name: "Clear filters" }).click();
  await expect(inbox.rows).toHaveCount(4);
});

test("what a reviewer cannot unblock says whom it waits on", async ({ account, openPage }) => {
  await account.configure({
    operations: { "order.cancel": { evidence: { min_refs: 1 } } },
    rules: [{ id: "large", operation: "refund.create", effect: "review", group: "finance", approvals: 2 }],
  });
  const refund = await account.propose(refundOf(5000));
  await account.propose({ operation: "order.cancel" });
  const page = await openPage(await account.person(["reviewer"]));
  const inbox = inboxOf(page);
  await page.goto("/review");
  await expect(inbox.queue).toContainText("Nothing is waiting for you");
  await inbox.view("Blocked").click();
  await expect(inbox.rows).toHaveText([/Waits on finance.*0 of 2/, /Waits on support-bot/]);
  await expect(inbox.bar).toContainText("finance");
  await expect(inbox.button("Approve")).toBeDisabled();
  await inbox.row("order.cancel").getByRole("link").click();
  await expect(inbox.part("Input refs")).toContainText("Missing");
  await expect(inbox.bar).toContainText("The agent must revise it");
  await expectAccessible(page);

  const finance = inboxOf(await openPage(await account.person(["reviewer"], ["finance"])));
  await finance.open(refund);
  await expect(finance.bar).toContainText("With 1 more, your approval lets support-bot");
  await finance.button("Approve").click();
  await finance.confirm.click();
  await finance.view("Blocked").click();
  await expect(finance.rows.first()).toContainText(/Waits on finance.*1 of 2/);
});

test("an auditor reads everything and decides nothing", async ({ account, openPage }) => {
  const inbox = inboxOf(await openPage(await account.person(["auditor"])));
  await inbox.open(await account.propose(refundOf(240)));
  await expect(inbox.part("Exact payload")).toContainText("240");
  await expect(inbox.bar).toContainText(/reviewer/);
  await expect(inbox.bar.getByRole("button")).toHaveCount(0);
});
