import { Webhook } from "standardwebhooks";
import { refund } from "@/test/account";
import { startReceiver } from "@/test/receivers";
import { expect, expectAccessible, test } from "../support/fixtures";

test("a webhook is added and routed to, shows as failing, and catches up", async ({ page, account }) => {
  const receiver = await startReceiver();
  const dialog = page.getByRole("dialog");
  const list = (name: string) => page.getByRole("list", { name });

  await page.goto("/settings/notifications");
  await page.getByRole("button", { name: "New channel" }).click();
  await dialog.getByLabel("Name").fill("Tickets");
  await dialog.getByLabel("Kind").selectOption("Webhook");
  await dialog.getByLabel("Address").fill(receiver.url);
  await dialog.getByRole("button", { name: "Add channel" }).click();
  const secret = await dialog.locator("pre").innerText();
  await dialog.getByRole("button", { name: "Done" }).click();

  await page.getByRole("button", { name: "New route" }).click();
  await dialog.getByLabel("Only these operations").fill("refund.create");
  await dialog.getByLabel("Remind before expiry").selectOption("15 minutes");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Add route" }).click();
  await expect(list("Routes")).toContainText(
    "Pending reviews of refund.create go to Tickets. A reminder follows 15 minutes before one expires.",
  );

  receiver.answer = (response) => response.writeHead(503).end();
  const { id } = await account.propose(refund(240));
  await expect(list("Channels")).toContainText(/Failing.*The receiver answered 503/);
  await expect(page.locator("body")).not.toContainText(secret);
  await expectAccessible(page);

  receiver.answer = (response) => response.end();
  await list("Deliveries").getByRole("button", { name: "Send again" }).click();
  await expect(list("Deliveries")).toContainText("Delivered");
  await expect(list("Channels")).toContainText("Working");
  receiver.stop();
  const { body, headers } = receiver.requests.at(-1);
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ data: { case: { id } } });
});
