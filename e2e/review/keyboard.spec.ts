import { expect, expectAccessible, test } from "../support/fixtures";
import { inboxOf, proposeRefunds, REFUND_CONFIG } from "./inbox";
import { INBOX_SCRIPT_BYTES, weighPage } from "./page-weight";

test.use({ config: REFUND_CONFIG });

test("a queue is worked through by keyboard alone", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const actions = await proposeRefunds(account, 4);
  const statuses = () => Promise.all(actions.map(async (action) => (await account.read(action)).status));
  const press = async (key: string, order: string) => {
    await page.keyboard.press(key);
    await expect(inbox.heading).toContainText(order);
    await expect(inbox.row(order).getByRole("link")).toBeFocused();
  };
  await page.goto("/review");
  await expect(inbox.heading).toContainText("A-1");
  await press("j", "A-2");
  const { scriptBytes, files } = await weighPage(page);
  expect(scriptBytes, JSON.stringify(files)).toBeLessThan(INBOX_SCRIPT_BYTES);
  const script = await page.request.get(files.find(({ kind }) => kind === "named")!.url);
  expect(script.headers()["cache-control"]).toContain("immutable");
  await press("ArrowDown", "A-3");
  await press("k", "A-2");

  for (const key of ["a", "a", "Enter", "Space", "j"]) await page.keyboard.press(key);
  await expect(inbox.dialog).toContainText(/Approve this action\?.*A-2/);
  expect(await statuses()).toEqual(Array(4).fill("needs-review"));
  await press("Escape", "A-2");
  await page.keyboard.press("a");
  await press("Control+Enter", "A-3");

  await page.keyboard.press("r");
  await page.keyboard.type("jar, ex?");
  await press("Control+Enter", "A-4");
  expect(await statuses()).toEqual(["needs-review", "authorized", "rejected", "needs-review"]);
  expect((await account.read(actions[2]!)).closed?.reason).toBe("jar, ex?");

  await account.reject(actions[0]!);
  await expect(inbox.rows).toHaveCount(1);
  await expect(inbox.row("A-4").getByRole("link")).toBeFocused();

  await page.keyboard.press("?");
  await expect(inbox.dialog).toContainText("No single key approves or confirms.");
  await expectAccessible(page);
  await press("Escape", "A-4");
  await page.keyboard.press("/");
  await page.keyboard.type("are");
  await expect(inbox.queue.getByRole("searchbox")).toHaveValue("are");
  await expect(inbox.dialog).toBeHidden();
});

test("Tab leaves the queue in one step, and Space scrolls the action", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await proposeRefunds(account, 1);
  const payload = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`field_${index}`, index]));
  await account.propose({ operation: "long.form", payload });
  await proposeRefunds(account, 1);
  await page.goto("/review");
  await expect(inbox.heading).toContainText("A-1");
  await page.keyboard.press("j");
  await expect(inbox.row("long.form").getByRole("link")).toBeFocused();
  await expect(inbox.part("Execution")).not.toBeInViewport();
  await page.keyboard.press("Space");
  await expect(inbox.part("Execution")).toBeInViewport();
  await page.keyboard.press("Tab");
  await expect(inbox.action.locator(":focus")).toHaveCount(1);
});

test("a kind of record that was unfolded stays so on the next action", async ({ page, account }) => {
  const inbox = inboxOf(page);
  for (const sku of ["LAMP", "DESK"]) {
    const excerpt = JSON.stringify({ total: 310, lines: [{ sku }] });
    await account.propose({ operation: "order.cancel" }, { input_refs: [{ ref: `orders/${sku}`, excerpt }] });
  }
  await page.goto("/review");
  await expect(inbox.part("Input refs")).toContainText("Total310");
  await inbox.action.getByRole("button", { name: "Show more (1 value folded)" }).press("Enter");
  await page.keyboard.press("j");
  await expect(inbox.part("Input refs").getByRole("cell")).toHaveText("DESK");
});

test("the command palette finds an action", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const [first, second] = await proposeRefunds(account, 2);
  await account.reject(second!);
  await inbox.open(first!);
  await page.keyboard.press("Control+k");
  await inbox.dialog.getByRole("combobox").fill(second!.id);
  await expect(inbox.dialog.getByRole("option")).toHaveText([/A-2.*decided/]);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(inbox.heading).toHaveText(second!.summary);
});
