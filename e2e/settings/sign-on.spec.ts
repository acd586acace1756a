import type { Page } from "@playwright/test";
import { freePort } from "@/lib/server/runtime/free-port";
import { newAccount } from "@/test/account";
import { startServerProcess } from "@/test/server-process";
import { OWNER, signInOverHttp } from "@/test/sign-in";
import { addCookies } from "../support/cookies";
import { expect, expectAccessible, test } from "../support/fixtures";
import { startProvider } from "../support/oidc-provider";

const alertOf = (page: Page) => page.getByRole("main").getByRole("alert");
const signOn = (page: Page) => page.getByRole("button", { name: "Sign in with Staff ID" }).click();

test("people sign in through a provider, hold what their groups give, and need no password", async ({
  openPage,
}) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const provider = await startProvider(url);
  const first = await startServerProcess({ env: { ...provider.env, PORT: String(port) } });
  let running = first;
  const setGroups = (...groups: string[]) =>
    provider.users.set("u1", { email: "lead@example.com", email_verified: true, name: "Team lead", groups });
  const [owner, page] = [await openPage(), await openPage()];
  const accounts = async () => (await (await page.request.get(`${url}/api/v1/me`)).json()).accounts;
  try {
    const { id, admin } = await newAccount(first);
    const settings = `${url}/settings/sign-on?account=${id}`;

    await test.step("an admin maps two groups", async () => {
      const mapping = [{ provider_group: "audit", roles: ["auditor" as const], groups: [] }];
      await admin.call("PUT /sign-on/mapping", { body: { mapping } });
      await addCookies(owner.context(), url, admin.headers.cookie);
      await owner.goto(settings);
      await owner.getByRole("button", { name: "Map a group" }).click();
      await owner.getByLabel("Group at the provider").fill("audit");
      await owner.getByLabel("Groups", { exact: true }).fill("finance");
      await owner.keyboard.press("Enter");
      await expect(owner.getByRole("dialog").getByRole("alert")).toHaveText("is mapped already");
      await owner.getByLabel("Group at the provider").fill("Finance team");
      await owner.keyboard.press("Enter");
      await expect(owner.getByRole("listitem").filter({ hasText: "Finance team" })).toContainText("Reviewer");
      await expectAccessible(owner);
      await owner.close();
    });

    await test.step("a refusal says why, and keeps where the person was going", async () => {
      await page.goto(`${url}/sign-in?next=${encodeURIComponent(settings.slice(url.length))}`);
      await signOn(page);
      await page.getByRole("button", { name: "Cancel" }).click();
      await expect(alertOf(page)).toContainText("or you cancelled");

      setGroups("sales");
      await signOn(page);
      await expect(page.getByLabel("User")).toBeVisible();
      await page.getByLabel("User").fill("u1");
      await page.keyboard.press("Enter");
      await expect(alertOf(page)).toContainText("None of your groups in Staff ID");
      await expectAccessible(page);
    });

    await test.step("their groups give them roles", async () => {
      setGroups("audit", "Finance team");
      const callback = page.waitForRequest(/\/callback\/oidc/);
      await signOn(page);
      await expect(page).toHaveURL(settings);
      await expect(page.getByText("Read-only")).toBeVisible();
      expect(await accounts()).toMatchObject([{ roles: ["reviewer", "auditor"], groups: ["finance"] }]);

      const replayed = await page.request.get((await callback).url(), { maxRedirects: 0 });
      expect(replayed.headers().location).toContain("/sign-in?error=expired");
    });

    await test.step("with passwords off, only the provider's sign-ins are left", async () => {
      await page.goto("about:blank");
      await first.kill("SIGTERM");
      running = await startServerProcess({ env: { ...first.env, OBLIGO_PASSWORD_SIGN_IN: "off" } });
      expect((await admin.send("GET /me")).status).toBe(401);
      await expect(signInOverHttp(url, OWNER)).rejects.toThrow("switched off");
      expect(await accounts()).toHaveLength(1);
    });

    await test.step("a group that is taken away takes its roles, and the way back stays on this origin", async () => {
      setGroups("audit");
      await page.goto(`${url}/sign-in?next=//localhost:${port}/welcome`);
      await expect(page.getByRole("button", { name: "Sign in with Staff ID" })).toBeVisible();
      await expect(page.getByLabel("Password")).toHaveCount(0);
      await signOn(page);
      await expect(page).toHaveURL(new RegExp(`^${url}/.*account=${id}`));
      expect(await accounts()).toMatchObject([{ roles: ["auditor"], groups: [] }]);
    });
  } finally {
    await page.close();
    provider.stop();
    await running.stop();
    await first.stop();
  }
});
