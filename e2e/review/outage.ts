import type { Page } from "@playwright/test";
import type { ServerProcess } from "@/test/server-process";
import { OWNER } from "@/test/sign-in";
import { whileDatabaseIsDown } from "../support/database-outage";
import { expect } from "../support/fixtures";
import { inboxOf } from "./inbox";

const DOWN = "The database cannot be reached.";
const REASON = "Ask for the photos first.";

/** Takes the database from under an open inbox, a page that is loading and the sign-in page, and brings it back. */
export async function rideOutOutage(page: Page, server: ServerProcess) {
  const inbox = inboxOf(page);
  const [cold, door] = [await page.context().newPage(), await page.context().newPage()];
  const banner = page.getByText("What you see may be out of date");
  await inbox.button("Reject").click();
  await inbox.dialog.getByRole("textbox").fill(REASON);

  await whileDatabaseIsDown(server, async () => {
    await expect(banner).toContainText(DOWN);
    await Promise.all([cold.goto(`${server.url}/review`), door.goto(`${server.url}/sign-in`)]);
    await inbox.confirm.click();
    await expect(inbox.dialog.getByRole("alert")).toContainText(DOWN);
    await expect(page.locator("main")).not.toContainText(/Nothing is waiting|Live ·/);
    await expect(cold.getByRole("main")).toContainText(DOWN);
    await expect(door.getByRole("main")).toContainText(DOWN);
    await door.getByLabel("Email").fill(OWNER.email);
  });

  await expect(banner).toBeHidden();
  await expect(inbox.dialog.getByRole("textbox")).toHaveValue(REASON);
  await inbox.confirm.click();
  await expect(page.getByText(/^Rejected: /)).toBeVisible();
  await expect(inboxOf(cold).bar).toBeVisible();
  await expect(door.getByRole("main")).not.toContainText(DOWN);
  await expect(door.getByLabel("Email")).toHaveValue(OWNER.email);
  await Promise.all([cold.close(), door.close()]);
}
