import { expect, expectAccessible, test } from "../support/fixtures";
import { holdPulse, inboxOf, proposeRefunds, REFUND_CONFIG, refundOf } from "./inbox";

test.use({ config: REFUND_CONFIG });

test("a card that goes stale while open locks, and shows the difference", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const action = await account.propose(refundOf(240));
  await inbox.open(action);
  await account.revise(action, refundOf(2400).payload);

  await expect(inbox.bar.getByRole("alert")).toContainText("support-bot revised it.");
  await expect(inbox.bar.getByRole("row").last()).toHaveText("Amount2402400");
  for (const name of ["Edit", "Reject", "Approve"]) await expect(inbox.button(name)).toBeDisabled();
  await page.keyboard.press("a");
  await expectAccessible(page);
  await expect(inbox.dialog).toBeHidden();

  await inbox.button("I have read the change").click();
  await inbox.button("Approve").click();
  await inbox.confirm.click();
  await expect(inbox.dialog).toBeHidden();
  expect(await account.read(action)).toMatchObject({ status: "authorized", revision: 2 });
});

test("a change to an action that was read ahead is not approved unseen", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const first = await account.propose(refundOf(240, "A-0"));
  const action = await account.propose(refundOf(240));
  const readAhead = page.waitForResponse(`**/actions/${action.id}/related`);
  await inbox.open(first);
  await readAhead;
  const release = await holdPulse(page);
  await account.revise(action, refundOf(2400).payload);

  // What was read ahead is shown at once, and no newer copy comes until the decision has been answered.
  const decided = page.waitForResponse("**/decisions");
  await page.route(`**/actions/${action.id}`, (route) => decided.then(() => route.continue()));
  await page.keyboard.press("j");
  await expect(inbox.heading).toHaveText(action.summary);
  await inbox.button("Approve").click();
  await inbox.confirm.click();

  await expect(inbox.dialog.getByRole("row").last()).toHaveText("Amount2402400");
  await expect(inbox.confirm).toBeDisabled();
  expect((await account.read(action)).approval.decisions).toEqual([]);
  expect((await account.events(action)).at(-1)).toMatchObject({ data: { code: "stale-binding" } });
  release();
});

test("an edit is not saved over a newer revision", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const action = await account.propose(refundOf(240));
  await inbox.open(action);
  await inbox.button("Edit").click();
  await inbox.dialog.getByLabel("Amount").fill("200");
  await account.revise(action, refundOf(250).payload);
  await expect(inbox.dialog).toContainText("changed while you were editing");
  await expect(inbox.confirm).toBeDisabled();
});

test("two reviewers see each other, and the slower one learns who decided", async ({ account, openPage }) => {
  const [first, second] = await proposeRefunds(account, 2);
  const danaPage = await openPage(await account.person(["reviewer"], [], "Dana"));
  const eliPage = await openPage(await account.person(["reviewer"], [], "Eli"));
  const [dana, eli] = [inboxOf(danaPage), inboxOf(eliPage)];
  await dana.open(first!);
  await eli.open(first!);
  await expect(dana.action).toContainText("Also open with Eli");
  await expect(eli.row("A-1")).toContainText("Open with Dana");

  await dana.button("Approve").click();
  await eli.button("Reject").click();
  await eliPage.keyboard.type("Not justified.");
  const release = await holdPulse(danaPage);
  await eli.confirm.click();
  await expect(eli.heading).toHaveText(second!.summary);
  await dana.confirm.click();

  await expect(dana.dialog.getByRole("alert")).toHaveText("Rejected by Eli: Not justified.");
  await expect(dana.confirm).toBeDisabled();
  expect((await account.read(first!)).status).toBe("rejected");
  release();
});

test("advancing skips what a colleague has open", async ({ page, account, openPage }) => {
  const [first, second, third] = await proposeRefunds(account, 3);
  await inboxOf(await openPage(await account.person(["reviewer"], [], "Dana"))).open(second!);
  const inbox = inboxOf(page);
  await inbox.open(first!);
  await expect(inbox.row("A-2")).toContainText("Open with Dana");
  await inbox.button("Approve").click();
  await inbox.confirm.click();
  await expect(inbox.heading).toHaveText(third!.summary);
});

test("a colleague's approval is named, and can be revoked", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const action = await account.propose(refundOf(240));
  await inbox.open(action);
  await account.approve(action, await account.person(["reviewer"], [], "Dana"), "30m");
  await expect(inbox.bar).toContainText("Approved by Dana. support-bot has not started it yet.");
  await expect(inbox.action.locator("header").first()).toContainText(/Authorized.*(2\d|30) min left/);

  await inbox.button("Revoke").click();
  await page.keyboard.type("The customer withdrew the claim.");
  await inbox.confirm.click();
  await expect(inbox.part("Approval")).toContainText(
    /Dana approved.*Void: it was revoked.*withdrew the claim/,
  );
  await expect(inbox.button("Approve")).toBeEnabled();
  expect((await account.start(action)).body.code).toBe("obligations-unmet");
});

test("an action that runs out of time says expired, never rejected", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await account.configure({ operations: { "refund.create": { expires_in: "3s" } } });
  await inbox.open(await account.propose(refundOf(240)));
  await expect(inbox.bar).toContainText("Expired before it was started.");
  await expect(inbox.bar.getByRole("button")).toHaveCount(0);
  await expect(inbox.action).not.toContainText(/rejected/i);
});

test("an unresolved action on the same target is a warning", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const earlier = await account.propose(refundOf(60));
  await account.start(earlier);
  await account.report(earlier, "unknown");
  await inbox.open(await account.propose(refundOf(240)));
  await expect(inbox.part("Other actions on this target")).toContainText(/Refund 60 USD.*Unresolved/);
  await inbox.button("Approve").click();
  await expect(inbox.dialog).toContainText("Another action on this target is unresolved.");
});

test("an earlier action on the same target is in view on a laptop", async ({ page, account }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const inbox = inboxOf(page);
  const earlier = await account.propose(refundOf(60));
  await inbox.open(await account.propose(refundOf(240)));
  await expect(inbox.action.getByText(/Also on this target:.*Refund 60 USD/)).toBeInViewport({ ratio: 1 });
  await account.start(earlier);
  await account.report(earlier, "unknown");
  await expect(inbox.action.getByText("Another action on this target is unresolved.")).toBeInViewport();
});

test("an edit lists the edited fields before what follows from them", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await inbox.open(await account.propose(refundOf(240)));
  await inbox.button("Edit").click();
  await inbox.dialog.getByLabel("Amount").fill("50");
  await inbox.confirm.click();
  await expect(inbox.dialog.getByRole("row")).toContainText(["Field", "Amount24050", "Policy"]);
});

test("a halt is said to hold an authorized action, and is lifted from its banner", async ({
  page,
  account,
  openPage,
}) => {
  const inbox = inboxOf(page);
  const action = await account.propose(refundOf(60));
  await account.halt(true);
  const reviewers = await openPage(await account.person(["reviewer"]));
  await inboxOf(reviewers).open(action);
  await expect(inboxOf(reviewers).part("Execution")).toContainText("The halt holds it.");
  await expect(reviewers.getByRole("button", { name: "Resume" })).toBeHidden();

  await inbox.open(action);
  await expect(inbox.part("Execution")).toContainText("The halt holds it.");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Resume" }).click();
  await inbox.dialog.getByLabel("Reason").fill("The drill is over.");
  await inbox.confirm.click();
  await expect(inbox.part("Execution")).toContainText("The agent may start it once");
  expect((await account.start(action)).status).toBe(200);
});

test("a page that could not load recovers by itself once the server answers", async ({ page }) => {
  await page.route("**/api/v1/**", (route) => route.abort());
  await page.goto("/review");
  await expect(page.getByRole("main").getByRole("status")).toHaveText(
    /^Disconnected\. This page carries on by itself/,
  );
  await page.unrouteAll();
  await expect(page.getByRole("heading", { name: "Connect an agent" })).toBeVisible();
});
