import type { Page } from "@playwright/test";
import { LIMITS } from "@/lib/contracts/limits";
import { startServerProcess } from "@/test/server-process";
import { type Login, OWNER, signInOverHttp } from "@/test/sign-in";
import { rideOutOutage } from "../review/outage";
import { expect, expectAccessible, test } from "../support/fixtures";

async function signIn(page: Page, { email, password }: Login) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

const alertOf = (page: Page) => page.getByRole("main").getByRole("alert");

test("the first run leads from the printed link to a sample account, which rides out an outage", async ({
  openPage,
}) => {
  const fresh = await startServerProcess({
    env: { OBLIGO_ADMIN_EMAIL: undefined, OBLIGO_ADMIN_PASSWORD: undefined },
  });
  const page = await openPage();
  try {
    await page.goto(fresh.url);
    await expect(page.getByRole("heading", { name: "Obligo has no owner yet" })).toBeVisible();

    const link = String(/http\S+\/setup#\S+/.exec(fresh.output()));
    await page.goto(link);
    await page.getByLabel("Your name").fill("The owner");
    await page.getByLabel("Email").fill(OWNER.email);
    await page.getByLabel("Password").fill("short");
    await page.keyboard.press("Enter");
    await expect(alertOf(page)).toContainText("12");
    await expectAccessible(page);
    await page.getByLabel("Password").fill(OWNER.password);
    await page.keyboard.press("Enter");

    await expect(page.getByRole("heading", { name: "Create your first account" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Explore a sample account" }).click();
    await expect(page).toHaveURL(/\/review\?account=sample/, { timeout: 90_000 });
    await expect(
      page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: /^Review \d/ }),
    ).toBeVisible();
    // Here, since no other journey has a database to itself.
    await rideOutOutage(page, fresh);

    await page.goto(link);
    await expect(page.getByRole("heading", { name: "Obligo is set up" })).toBeVisible();
  } finally {
    await page.close();
    await fresh.stop();
  }
});

test("signing in returns to where the person was going, and signing out ends it", async ({
  account,
  openPage,
}) => {
  const { login } = await account.person(["reviewer"]);
  const page = await openPage();
  await page.goto(`/settings/profile?account=${account.id}`);
  await signIn(page, { ...login, password: "not the password" });
  await expect(alertOf(page)).toHaveText("The email or password is wrong.");
  await expectAccessible(page);
  await signIn(page, login);
  await expect(page).toHaveURL(`/settings/profile?account=${account.id}`);

  const cookies = await page.context().cookies();
  await page.getByRole("button", { name: "Signed in as" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page).toHaveURL(/\/sign-in/);
  await page.context().addCookies(cookies);
  expect((await page.request.get("/api/v1/me")).status()).toBe(401);
});

test("signing in never leads to another origin", async ({ account, openPage, server }) => {
  const { login } = await account.person(["reviewer"]);
  const page = await openPage();
  // The same server under another name.
  await page.goto(`/sign-in?next=//localhost:${new URL(server.url).port}/welcome`);
  await signIn(page, login);
  await expect(page).toHaveURL(new RegExp(`^${server.url}/review`));
});

test("an outage and the sign-in limit are not called a wrong password", async ({
  account,
  openPage,
  server,
}) => {
  const { login } = await account.person(["reviewer"]);
  const page = await openPage();
  await page.goto("/sign-in");
  await page.route("**/api/auth/callback/*", (route) => route.abort(), { times: 1 });
  await signIn(page, login);
  await expect(alertOf(page)).toContainText("Obligo did not answer");

  for (let tries = 0; tries < LIMITS.failuresPerEmail; tries++)
    await expect(signInOverHttp(server.url, { ...login, password: "wrong" })).rejects.toThrow("401");
  await signIn(page, login);
  await expect(alertOf(page)).toContainText(
    /Too many wrong passwords for this email. Try again in \d+ minutes/,
  );
});

test("every page carries the CSP, and none can be framed", async ({ page, request }) => {
  for (const path of [
    "/sign-in",
    "/setup",
    "/password",
    "/welcome",
    "/review",
    "/settings/config",
    "/nowhere",
  ]) {
    const headers = (await request.get(path)).headers();
    expect(headers["x-frame-options"], path).toBe("DENY");
    expect(headers["content-security-policy"], path).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers["content-security-policy"], path).not.toContain("unsafe-");
  }

  await page.route("**/host", (route) =>
    route.fulfill({ contentType: "text/html", body: '<iframe src="/sign-in">' }),
  );
  const refusal = page.waitForEvent("requestfailed");
  await page.goto("/host");
  expect((await refusal).failure()?.errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
});
