import { writeFile } from "node:fs/promises";
import { refund } from "@/test/account";
import { approveWith, passkeyOrigin } from "@/test/passkeys";
import { runObligo } from "@/test/run-program";
import { expect, expectAccessible, test } from "../support/fixtures";
import { inboxOf } from "./inbox";

test.use({ config: { rules: [{ id: "large", effect: "review", passkey: true }] } });

test("a reviewer adds a passkey and approves with it, and its assertion serves for nothing else", async ({
  server,
  account,
  openPage,
}) => {
  const reviewer = await account.person(["reviewer"]);
  const [action, other] = [await account.propose(refund(240)), await account.propose(refund(250, "A-2"))];
  const page = await openPage(reviewer);
  const inbox = inboxOf(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send("WebAuthn.enable");
  const { authenticatorId } = await browser.send("WebAuthn.addVirtualAuthenticator", {
    options: { protocol: "ctap2", transport: "internal", hasUserVerification: true, isUserVerified: true },
  });

  await test.step("an IP address sends them to localhost", async () => {
    await page.goto(`${server.url}/review?action=${action.id}`);
    await inbox.button("Approve").click();
    await expect(inbox.confirm).toBeDisabled();
    await inbox.dialog.getByRole("link", { name: /Open this page at localhost/ }).click();
    await page.getByLabel("Email").fill(reviewer.login.email);
    await page.getByLabel("Password", { exact: true }).fill(reviewer.login.password);
    await page.keyboard.press("Enter");
    await inbox.button("Approve").click();
    expect(new URL(page.url()).origin).toBe(passkeyOrigin(server));
  });

  await test.step("they have none, and add one", async () => {
    await inbox.dialog.getByRole("link", { name: "Add one in your profile" }).click();
    await page.getByRole("button", { name: "Add a passkey" }).click();
    await inbox.dialog.getByLabel("Name").fill("Work laptop");
    await inbox.dialog.getByLabel("Your password").fill(reviewer.login.password);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("list", { name: "Your passkeys" })).toContainText("Work laptop");
    await page.goBack();
    await expect(inbox.heading).toContainText("A-1");
  });

  await test.step("a prompt that fails approves nothing", async () => {
    await browser.send("WebAuthn.setUserVerified", { authenticatorId, isUserVerified: false });
    await page.keyboard.press("a");
    await expect(inbox.confirm).toBeEnabled();
    await page.keyboard.press("Control+Enter");
    await expect(inbox.dialog.getByRole("alert")).toContainText("No passkey answered");
    await expectAccessible(page);
  });

  await browser.send("WebAuthn.setUserVerified", { authenticatorId, isUserVerified: true });
  const sent = page.waitForRequest("**/decisions*");
  await page.keyboard.press("Control+Enter");
  await expect(inbox.heading).toContainText("A-2");
  expect((await account.read(action)).approval).toMatchObject({
    state: "approved",
    decisions: [{ passkey: true }],
  });

  const { passkey } = (await sent).postDataJSON();
  expect((await approveWith(reviewer, other, passkey)).body).toMatchObject({
    code: "passkey-required",
    detail: expect.stringContaining("made for something else"),
  });

  await account.start(action);
  const evidence = await account.admin.call("GET /actions/{id}/evidence", { params: action });
  const file = test.info().outputPath("evidence.json");
  await writeFile(file, JSON.stringify(evidence));
  expect(JSON.stringify(evidence)).toContain(passkey.signature);
  const { key } = await account.admin.call("GET /log/key");
  expect(await runObligo(["verify", file, "--key", key])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("confirmed by passkey"),
  });
});
