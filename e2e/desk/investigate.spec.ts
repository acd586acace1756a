import { readFile } from "node:fs/promises";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";

test.use({
  config: `
operations:
  refund.create: {summary: "Refund {payload.amount} USD on {payload.order}", completion: observed}`,
});

async function loseAcknowledgment(account: TestAccount, order: string) {
  const action = await account.propose(refund(240, order), { run_id: "run-7" });
  await account.approve(action);
  await account.start(action);
  await account.report(action, "unknown");
  return action;
}

test("a lost acknowledgment is settled by an operator, and another by a late observation", async ({
  account,
  openPage,
}) => {
  await account.observer.call("GET /work");
  const first = await loseAcknowledgment(account, "A-1");
  const second = await loseAcknowledgment(account, "B-2");
  const page = await openPage(await account.person(["operator"], [], "Night shift"));
  const rows = page.getByRole("list", { name: "Desk" }).getByRole("listitem");
  const standing = page.getByRole("region", { name: "Where it stands" });
  const outcome = page.getByRole("region", { name: "Outcome" });
  const timeline = page.getByRole("list", { name: "Timeline" }).getByRole("listitem");

  await page.goto("/");
  await expect(rows).toContainText(["Refund 240 USD on A-1", "Refund 240 USD on B-2"]);
  await expect(page.getByRole("link", { name: "Operations 2" })).toBeVisible();
  await rows.first().click();
  await expect(standing).toContainText("Do not retry.");
  await expect(standing.getByRole("list", { name: "Not known" })).toContainText("Whether it took effect.");
  await expect(timeline).toContainText([/Approval.*approved it/, /agent’s word.*does not know/]);
  await expect(page.getByRole("region", { name: "Expected and observed effect" })).toContainText(
    `Idempotency key${first.id}`,
  );
  await expect(page.getByRole("link", { name: "Next item" })).toHaveAttribute("href", new RegExp(second.id));
  await page.getByRole("button", { name: "Take it" }).click();
  await page.getByLabel("Note", { exact: true }).fill("Asked billing for the ledger.");
  await page.getByRole("button", { name: "Add note" }).click();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("Asked billing");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Desk" }).click();
  await page.getByLabel("Assignee").selectOption("Assigned to me");
  await expect(page).toHaveURL(/assignee=me/);
  await expect(rows).toHaveText([/A-1.*1 note.*Asked billing.*Night shift/]);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export CSV" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  expect([csv.includes(first.id), csv.includes(second.id)]).toEqual([true, false]);

  await rows.first().click();
  await outcome.getByLabel("System checked").fill("the billing ledger");
  await outcome.getByLabel("What it showed").fill("No refund on A-1.");
  await outcome.getByLabel("Finding").selectOption("It did not take effect");
  await outcome.getByRole("button", { name: "Resolve" }).click();
  await expect(standing).toContainText(
    "A retry is not safe yet. It failed, on the word of Night shift, who checked the billing ledger",
  );
  await outcome.getByRole("button", { name: "Correct the resolution" }).click();
  await outcome.getByLabel("System checked").fill("the bank statement");
  await outcome.getByLabel("What it showed").fill("240 USD went out.");
  await outcome.getByLabel("Finding").selectOption("It took effect");
  await outcome.getByRole("button", { name: "Correct the resolution" }).click();
  await expect(timeline).toContainText([/resolved.*No refund on A-1/, /resolved.*240 USD went out/]);
  expect(await account.read(first)).toMatchObject({
    status: "completed",
    execution: { settled_by: "resolution" },
  });

  await page.getByRole("list", { name: "Same run" }).getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Refund 240 USD on B-2");
  await outcome.getByLabel("What it showed").fill("Nothing on page one, but");
  await account.observe(refund(240, "B-2"), { payload: { amount: 240 } });
  await expect(outcome.getByRole("alert")).toContainText(
    "It completed, on the word of the observer billing-feed.",
  );
  await expect(outcome.getByLabel("What it showed")).toBeFocused();
  await page.keyboard.type(" page two is slow.");
  await outcome.getByRole("button", { name: "Keep as a note" }).click();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText(
    "Nothing on page one, but page two is slow.",
  );
  await expect(timeline.last()).toContainText(/Observed.*billing/);
  await expect(page.getByRole("row", { name: /Amount/ })).toContainText("Agrees");
});

test("on a phone, incidents are looked into and closed, and an unstarted action is revoked", async ({
  account,
  page,
  server,
}) => {
  const other = await newAccount(server);
  const action = await loseAcknowledgment(account, "A-1");
  await account.observe(refund(2400), { payload: { amount: 2400 }, action_id: action.id });
  await account.observe(refund(90, "Z-9"), { provider_ref: "re_82" });
  const rows = page.getByRole("list", { name: "Desk" }).getByRole("listitem");
  const dialog = page.getByRole("dialog");
  const overflow = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("html, main, nav")].some((each) => each.scrollWidth > each.clientWidth),
    );

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/operations?kind=incident");
  await expect(rows).toContainText(["Mismatched effect", "Unauthorized effect"]);
  expect(await overflow()).toBe(false);
  await rows.first().click();
  await expect(page.getByRole("row", { name: /Amount/ })).toHaveText(/Differs.*240.*2400/);
  expect(await overflow()).toBe(false);

  await page.getByRole("link", { name: "Desk" }).click();
  await expect(page).toHaveURL(/operations\?.*kind=incident/);
  await rows.last().click();
  await expect(page.getByRole("region", { name: "Observed effect" })).toContainText("re_82");
  await page.getByRole("button", { name: "Close incident" }).click();
  await dialog.getByRole("textbox").fill("Staff refunded it by hand.");
  await dialog.getByRole("button", { name: "Close incident" }).click();
  await expect(page.getByRole("region", { name: "Unauthorized effect" })).toContainText(
    "Staff refunded it by hand.",
  );
  await expectAccessible(page);
  await page.goBack();
  await expect(rows.filter({ hasText: "Unauthorized effect" })).toHaveCount(0);
  await expect(rows.first()).toContainText("Mismatched effect");

  const approved = await account.propose(refund(70, "C-3"));
  await account.approve(approved);
  await page.goto(`/operations/actions/${approved.id}`);
  await page.getByRole("button", { name: "Revoke" }).click();
  await dialog.getByRole("textbox").fill("The agent has gone.");
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByRole("list", { name: "Timeline" })).toContainText("The agent has gone.");
  expect((await account.start(approved)).body.code).toBe("obligations-unmet");

  await page.getByRole("button", { name: /^Account:/ }).click();
  await page.getByRole("menuitemradio", { name: other.id }).click();
  await expect(page.getByRole("heading", { name: "The desk is clear" })).toBeVisible();
});
