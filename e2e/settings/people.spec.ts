import { unique } from "@/test/account";
import { signInOverHttp } from "@/test/sign-in";
import { expect, expectAccessible, test } from "../support/fixtures";

const PASSWORD = "a few words that work";

test("an invitation leads to a first sign-in, and removal ends it", async ({ page, openPage }) => {
  await page.goto("/settings/people");
  await page.getByRole("button", { name: "Invite" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill("<b>Newcomer</b>");
  await dialog.getByLabel("Email").fill(`${unique()}@example.com`);
  await dialog.getByLabel("Groups").fill("night shift");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("letters, digits");
  await expectAccessible(page);
  await dialog.getByLabel("Groups").fill("finance, night-shift");
  await page.keyboard.press("Enter");
  const link = await dialog.locator("pre").innerText();
  await dialog.getByRole("button", { name: "Done" }).click();
  const row = page.getByRole("listitem").filter({ hasText: "<b>Newcomer</b>" });
  await expect(row).toContainText(/Invited.*Reviewer.*finance.*night-shift/);
  await expectAccessible(page);

  const theirs = await openPage();
  await theirs.goto(link);
  await expect(theirs.getByRole("heading", { name: "Welcome, <b>Newcomer</b>" })).toBeVisible();
  await expectAccessible(theirs);
  await theirs.getByLabel("New password").fill(PASSWORD);
  await theirs.keyboard.press("Enter");
  await expect(theirs).toHaveURL(/\/review/);

  await row.getByRole("button", { name: "Edit" }).click();
  await dialog.getByLabel("Operator").check();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(row).toContainText("Operator");
  await expect(row).not.toContainText("Invited");

  await row.getByRole("button", { name: "Remove" }).click();
  await dialog.getByRole("button", { name: "Remove" }).click();
  await expect(row).toBeHidden();
  await expect(theirs.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await theirs.goto(link);
  await expect(theirs.getByRole("heading", { name: "This link does not work" })).toBeVisible();
});

test("editing groups does not hand back a role that was taken meanwhile", async ({ page, account }) => {
  const { id } = await account.person(["reviewer", "operator"], [], "Colleague");
  await page.goto("/settings/people");
  await page.getByRole("button", { name: "Edit: Colleague" }).click();
  await account.admin.call("PATCH /people/{id}", { params: { id }, body: { roles: ["operator"] } });
  await page.getByLabel("Groups").fill("finance");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  const { items } = await account.admin.call("GET /people");
  expect(items.find((person) => person.id === id)).toMatchObject({
    roles: ["operator"],
    groups: ["finance"],
  });
});

test("a reset link, then a new name and password in the profile", async ({
  page,
  account,
  openPage,
  server,
}) => {
  const { login } = await account.person(["reviewer"], [], "Forgetful");
  await page.goto("/settings/people");
  await page.getByRole("button", { name: "Reset link: Forgetful" }).click();
  await page.getByRole("button", { name: "Create link" }).click();

  const theirs = await openPage();
  await theirs.goto(await page.getByRole("dialog").locator("pre").innerText());
  await theirs.getByLabel("New password").fill(PASSWORD);
  await theirs.keyboard.press("Enter");
  await expect(theirs).toHaveURL(/\/review/);

  await theirs.goto("/settings/profile");
  await theirs.getByLabel("Your name").fill("Mindful");
  await theirs.keyboard.press("Enter");
  await expect(theirs.getByRole("button", { name: "Signed in as Mindful" })).toBeVisible();
  await theirs.getByLabel("Current password").fill(login.password);
  await theirs.getByLabel("New password").fill(`${PASSWORD} too`);
  await theirs.keyboard.press("Enter");
  await expect(theirs.getByText("This password is wrong")).toBeVisible();
  await expectAccessible(theirs);
  await theirs.getByLabel("Current password").fill(PASSWORD);
  await theirs.keyboard.press("Enter");
  await expect(theirs.getByText("Changed your password")).toBeVisible();
  await signInOverHttp(server.url, { ...login, password: `${PASSWORD} too` });
});

test("an auditor reads every page and can change none; a reviewer sees no people", async ({
  account,
  openPage,
}) => {
  await account.configure("default: deny\n");
  const page = await openPage(await account.person(["auditor"]));
  const shows = { people: "owner@example.com", keys: "support-bot", accounts: "Running" };
  for (const [name, text] of Object.entries(shows)) {
    await page.goto(`/settings/${name}`);
    await expect(page.getByRole("main")).toContainText(text);
    await expect(page.getByText("Read-only")).toBeVisible();
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
  }
  await page.goto("/settings/config");
  await expect(page.getByRole("textbox", { name: "Config" })).toHaveAttribute("aria-readonly", "true");
  await expect(page.getByRole("button", { name: "save" })).toBeHidden();
  await expectAccessible(page);

  const reviewer = await openPage(await account.person(["reviewer"]));
  await reviewer.goto("/settings/people");
  await expect(reviewer.getByText("It needs the admin or auditor role")).toBeVisible();
});

test("the form offers the known groups, and points out a difference of case", async ({ page, account }) => {
  await account.configure({ rules: [{ id: "big", effect: "review", group: "finance" }] });
  await account.person(["reviewer"], ["legal"]);
  await page.goto("/settings/people");
  await page.getByRole("button", { name: "Invite" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Groups").fill("Finance");
  await expect(dialog).toContainText("a rule names finance, and Finance is another group");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Use finance" }).click();
  await dialog.getByRole("button", { name: "Add to legal" }).click();
  await expect(dialog.getByLabel("Groups")).toHaveValue("finance, legal");
  await expect(dialog).not.toContainText("Case matters");
});
