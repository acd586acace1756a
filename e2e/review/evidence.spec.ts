import type { ConfigDocument } from "@/lib/contracts/config";
import type { TestAccount } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";
import { expectNothingOverflows, inboxOf, refundOf } from "./inbox";

const CONFIG: ConfigDocument = {
  operations: {
    "refund.create": {
      summary: "Refund {payload.amount} {payload.currency} on order {payload.order}",
      target: '"order:" + payload.order',
      evidence: { refs: { order: '"orders/" + payload.order' } },
      checks: [{ id: "within-total", expr: "payload.amount <= facts.order.total", waivable: true }],
      completion: "observed",
    },
    "account.close": { risk: "high" },
  },
  allowances: [
    { id: "daily", operation: "refund.create", amount: "payload.amount", limit: 5000, per: "24h" },
  ],
};

test.use({ config: CONFIG });

async function orderFeed(account: TestAccount) {
  const feed = await account.key("orders-feed", "observer");
  const publish = (order: string, version: string, total: number) =>
    feed.call("PUT /sources", {
      body: { ref: `orders/${order}`, version, facts: { total, state: "delivered" } },
    });
  return { feed, publish };
}

test("the order changes after approval, the graph shows why that is void, and the revision is approved", async ({
  account,
  openPage,
}) => {
  const { feed, publish } = await orderFeed(account);
  await publish("A-1042", "7", 310);
  const action = await account.propose(refundOf(240, "A-1042"));
  const page = await openPage(await account.person(["reviewer"], [], "Dana"));
  const inbox = inboxOf(page);
  const box = (name: string) => inbox.action.getByLabel("Graph of obligations").getByRole("button", { name });
  const history = inbox.part("Invalidation history");

  await inbox.open(action);
  await expect(inbox.part("Input refs")).toContainText(/Verified, current, complete.*Total310/);
  await expect(inbox.part("Policy decision")).toContainText(/Within totalPass.*Daily allowance.*0 of 5000/);
  await inbox.button("Approve").click();
  await inbox.confirm.click();
  await expect(inbox.dialog).toBeHidden();

  await page.goto(`/review?account=${account.id}&action=${action.id}&tab=obligations`);
  await expect(box("Approval")).toHaveText("Approval Pass");
  await publish("A-1042", "8", 190);

  await expect(inbox.part("orders/A-1042 changed after approval, so this cannot start")).toBeVisible();
  await expect(box("orders/A-1042")).toHaveText("orders/A-1042 Fail Invalidated");
  await expect(box("orders/A-1042")).toHaveAttribute("aria-pressed", "true");
  await expect(box("Approval")).toHaveText("Approval Blocked upstream Invalidated");
  await expect(box("Start")).toHaveText("Start Not yet");
  await expect(inbox.part("orders/A-1042").getByRole("row")).toHaveText([
    "FieldCited: 7Now: 8",
    "Total310190",
  ]);
  await expect(history).toContainText("orders/A-1042 went from 7 to 8, which voided the approval by Dana.");
  await expectAccessible(page);
  expect((await account.start(action)).body.code).toBe("obligations-unmet");

  await history.getByRole("button", { name: "Dana approved it" }).click();
  await page.reload();
  await expect(
    inbox.action.getByRole("status").filter({ hasText: "As it stood after the chosen line" }),
  ).toBeVisible();
  await expect(box("Approval")).toHaveText("Approval Pass");
  await inbox.action.getByRole("button", { name: "Back to now" }).click();
  await expect(box("Approval")).toContainText("Invalidated");

  const revised = await account.agent.call("POST /actions/{id}/revisions", {
    params: { id: action.id },
    body: {
      binding: (await account.read(action)).binding,
      payload: refundOf(190, "A-1042").payload,
      input_refs: [{ ref: "orders/A-1042", version: "8" }],
    },
  });
  await expect(box("orders/A-1042")).toHaveText("orders/A-1042 Pass");
  await inbox.button("I have read the change").click();
  await inbox.action.getByRole("tab", { name: "Evidence bundle" }).click();
  await expect(inbox.part("Input refs")).toContainText(/Total\s*190/);
  await inbox.action.getByRole("tab", { name: "Obligations" }).click();
  await inbox.button("Approve").click();
  await inbox.confirm.click();
  await expect(inbox.dialog).toBeHidden();
  expect((await account.start(revised)).status).toBe(200);

  const { operation, target } = revised.proposed_action;
  await feed.call("POST /observations", {
    body: {
      event_id: "1",
      effect: "committed",
      operation,
      target,
      action_id: action.id,
      provider_ref: "re_1",
    },
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`/review?account=${account.id}&action=${action.id}&tab=obligations`);
  await expect(inbox.bar).toContainText("Approved by Dana. orders-feed saw it take effect.");
  await expect(inbox.action.getByRole("list", { name: "Obligations" })).toContainText("Effect observedPass");
  await expectNothingOverflows(page);
  await expectAccessible(page);
});

test("a failed check is waived, and a grant releases what waits until it is revoked", async ({
  page,
  account,
}) => {
  const { feed, publish } = await orderFeed(account);
  for (const order of ["A-1", "A-2", "A-3"]) await publish(order, "1", 100);
  const above = await account.propose(refundOf(120, "A-1"));
  const small = await account.propose(refundOf(40, "A-2"));
  const large = await account.propose(refundOf(100, "A-3"));
  const inbox = inboxOf(page);

  await page.goto(`/review?account=${account.id}&ref=orders/A-1`);
  await expect(inbox.rows).toHaveText([/A-1/]);
  await expect(inbox.button("Approve")).toBeDisabled();
  await inbox.button("Waive").click();
  await expect(inbox.confirm).toBeDisabled();
  await inbox.dialog.getByLabel("Reason").fill("Shipping is refunded too.");
  await inbox.confirm.click();
  await expect(inbox.part("Policy decision")).toContainText(/Within totalWaived.*Shipping is refunded too/);
  await expect(inbox.button("Approve")).toBeEnabled();

  await inbox.action.getByRole("button", { name: "Grant actions like this" }).click();
  const preview = inbox.dialog.getByRole("status");
  await expect(preview).toContainText("release 1 waiting action now");
  await page.keyboard.press("Enter");
  await inbox.dialog.getByLabel("Target").fill("order:*");
  await inbox.dialog.getByLabel("Only when").fill("payload.amount !=");
  await expect(inbox.dialog.getByLabel("Only when")).toHaveAttribute("aria-invalid", "true");
  await expect(inbox.confirm).toBeDisabled();
  await inbox.dialog.getByLabel("Only when").fill("payload.amount != 100");
  await expect(preview).toContainText(
    /starts with order:.*10 times within 1 hour.*release 2 waiting actions/,
  );
  await expectAccessible(page);
  await inbox.confirm.click();
  await expect(inbox.part("Approval")).toContainText("approved it in advance, by a grant");
  await feed.call("PUT /sources", { body: { ref: "orders/A-1", coverage: { status: "unavailable" } } });
  await expect(inbox.part("Input refs")).toContainText("Source unavailable");
  await expect(inbox.part("Approval")).toContainText("Suspended");
  await publish("A-1", "1", 100);
  expect((await account.read(above)).status).toBe("authorized");
  expect((await account.start(small)).status).toBe(200);
  expect((await account.read(large)).status).toBe("needs-review");

  await inbox.queue.getByRole("link", { name: "Grants" }).click();
  const grants = page.getByRole("list", { name: "Grants" });
  await expect(grants).toContainText("9 of 10 uses left");
  await expectAccessible(page);
  await grants.getByRole("button", { name: "Revoke" }).click();
  await inbox.confirm.click();
  await expect(page.getByText("No grant is live")).toBeVisible();
  expect((await account.read(above)).status).toBe("needs-review");
  await page.getByRole("button", { name: "Ended" }).click();
  await expect(grants).toContainText(/Used 1 time.*Revoked/);

  await inbox.open(await account.propose({ operation: "account.close" }));
  await expect(inbox.part("Approval")).toContainText(
    "No grant can cover this, because its operation is high-risk.",
  );
});

test("a reviewer hears of a completed twin before approving", async ({ page, account }) => {
  await account.configure({ operations: { "refund.create": { twins: { window: "1h" } } } });
  const first = await account.propose(refundOf(240));
  await account.approve(first);
  await account.start(first);
  await account.report(first, "succeeded");

  const inbox = inboxOf(page);
  await inbox.open(await account.propose(refundOf(240)));
  await expect(inbox.rows).toContainText(["A twin has already done this"]);
  await inbox.button("Approve").click();
  await expect(inbox.dialog).toContainText("An approval alone will not let it start.");
  await inbox.confirm.click();
  await expect(page.getByText("Approved, but something else still holds it").first()).toBeVisible();
});
