// Makes docs/images/review.png from the sample account, on a server of its own.
import { chromium, expect } from "@playwright/test";
import { join } from "node:path";
import { LAUNCH_OPTIONS } from "@/e2e/support/chromium";
import { addCookies } from "@/e2e/support/cookies";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { apiClient } from "@/test/api-client";
import { startServerProcess } from "@/test/server-process";
import { OWNER, signInOverHttp } from "@/test/sign-in";

const IMAGE = join(PACKAGE_ROOT, "docs/images/review.png");

async function photograph(url: string): Promise<void> {
  const headers = await signInOverHttp(url, OWNER);
  const { id } = await apiClient(url, headers).call("POST /accounts/sample");
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 800 }, deviceScaleFactor: 2 });
    await addCookies(page.context(), url, headers.cookie);
    await page.goto(`${url}/review?account=${id}`);
    await page.getByRole("link", { name: "Refund 240 USD" }).click();
    await page.getByRole("heading", { name: "Other actions on this target" }).waitFor();
    await page.mouse.move(0, 0);
    // One sample action lasts only a moment, to be an example of expiry.
    await expect(page.getByText(/^(\d+ s left|Expired)$/)).toHaveCount(0, { timeout: 30_000 });
    await page.screenshot({ path: IMAGE });
  } finally {
    await browser.close();
  }
}

const server = await startServerProcess();
await photograph(server.url).finally(server.stop);
console.log(`Wrote ${IMAGE}`);
