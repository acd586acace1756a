import { expect, expectAccessible, test } from "../support/fixtures";
import { expectNothingOverflows, inboxOf } from "./inbox";

const LONG_ID = "7960607143101464577";

test("a 19-digit id is exact as text, and refused as a number", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const asNumber = `{"request_id":"1","proposed_action":{"operation":"pay","payload":{"id":${LONG_ID}}}}`;
  expect((await account.agent.raw("POST", "/actions", asNumber)).status).toBe(422);
  const action = await account.propose(
    { operation: "pay", payload: { id: LONG_ID, amount: 1 } },
    { input_refs: [{ ref: "payees/1", excerpt: `{"id":${LONG_ID}}` }] },
  );
  await inbox.open(action);
  await expect(inbox.part("Exact payload")).toContainText(`“${LONG_ID}” text`);
  await expect(inbox.part("Input refs")).toContainText(LONG_ID);

  await inbox.button("Edit").click();
  const amount = inbox.dialog.getByLabel("Amount");
  await amount.fill(LONG_ID);
  await expect(amount).toHaveAccessibleDescription(/string/);
  await inbox.confirm.click();
  await expect(inbox.dialog.getByRole("alert").last()).toContainText(/^Amount.*string/);

  await amount.fill("2");
  await inbox.dialog.getByRole("button", { name: "JSON" }).click();
  const json = inbox.dialog.getByLabel("Payload as JSON");
  await json.fill(`{"amount": 2, "id": ${LONG_ID}}`);
  await inbox.confirm.click();
  await expect(inbox.dialog.getByRole("alert")).toContainText(/^id.*string/);

  await json.fill(`{"amount": 2, "id": "${LONG_ID}"}`);
  await inbox.confirm.click();
  await inbox.dialog.getByRole("button", { name: "Save and approve" }).click();
  await expect(inbox.dialog).toBeHidden();
  expect(await account.read(action)).toMatchObject({
    status: "authorized",
    proposed_action: { payload: { amount: 2, id: LONG_ID } },
  });
});

test("invisible and bidirectional characters show as escapes, with a warning", async ({ page, account }) => {
  const inbox = inboxOf(page);
  await account.configure({ operations: { pay: { summary: "Pay {payload.to}" } } });
  const payload = { to: "acme\u202Egpj.exe", "no\u200Bte": "tag\u{E0041}", amount: 1 };
  const action = await account.propose({ operation: "pay", payload }, { narrative: "Fine\u2066." });
  await inbox.open(action);
  await expect(inbox.heading).toHaveText("Pay acme\\u202Egpj.exe");
  await expect(inbox.rows).toContainText("acme\\u202Egpj.exe");
  await expect(inbox.action).toContainText(/Hidden characters in .*payload\.to/);
  await expect(inbox.part("Exact payload")).toContainText("No\\u200Btetag\\u{E0041}");
  await expectAccessible(page);

  await inbox.action.getByRole("button", { name: "JSON", exact: true }).click();
  expect(JSON.parse(await inbox.action.locator("pre").innerText())).toEqual(payload);
  await inbox.button("Approve").click();
  await expect(inbox.dialog).toContainText("Hidden characters");
  expect(await page.locator("body").innerText()).not.toMatch(/[\u202E\u200B\u2066\u{E0041}]/u);
  await page.keyboard.press("Escape");

  await inbox.button("Edit").click();
  await inbox.dialog.getByLabel("Amount").fill("2");
  await inbox.confirm.click();
  await inbox.dialog.getByRole("button", { name: "Save and approve" }).click();
  await expect(inbox.dialog).toBeHidden();
  expect((await account.read(action)).proposed_action.payload).toEqual({ ...payload, amount: 2 });
});

test("a hidden character that a cited record spells as an escape is a warning too", async ({
  page,
  account,
}) => {
  const inbox = inboxOf(page);
  const input_refs = [{ ref: "payees/1", excerpt: String.raw`{"name": "acme\u202e"}` }];
  await inbox.open(await account.propose({ operation: "pay" }, { input_refs }));
  await expect(inbox.action).toContainText("Hidden characters in input_refs[0].excerpt.name");
});

test("HTML and Markdown in every field stay text", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const markup = "<img src=/planted><b>x</b> ![y](/planted)";
  const requested: string[] = [];
  page.on("request", (request) => requested.push(new URL(request.url()).pathname));
  await account.configure({
    operations: { [markup]: { summary: `${markup} {payload.note}` } },
    rules: [{ id: "all", effect: "review", reason: markup }],
  });
  const action = await account.propose(
    { operation: markup, target: markup, payload: { note: markup, [markup]: [{ [markup]: markup }] } },
    {
      request_id: markup,
      run_id: markup,
      narrative: markup,
      input_refs: [
        { ref: markup, version: markup, excerpt: markup },
        { ref: "record", excerpt: JSON.stringify({ note: markup }) },
      ],
    },
  );
  const expectOnlyText = () => expect(page.locator("img, b")).toHaveCount(0);
  await inbox.open(action);
  const parts = ["Input refs", "Policy decision", "Exact payload"].map(inbox.part);
  for (const place of [inbox.rows, inbox.heading, inbox.bar, inbox.action.getByRole("figure"), ...parts]) {
    await expect(place).toContainText(markup);
  }
  await expectOnlyText();

  await account.reject(action, markup, await account.person(["reviewer"], [], markup));
  await expect(inbox.bar).toContainText(`Rejected by ${markup}: ${markup}`);
  await inbox.action.getByRole("tab", { name: "Obligations" }).click();
  await expect(inbox.part("Approval")).toContainText(markup);
  await expect(inbox.part("Invalidation history")).toContainText(markup);
  await expectOnlyText();
  await inbox.action.getByRole("button", { name: "List", exact: true }).click();
  for (const name of ["Obligations", "History"]) {
    await inbox.action.getByRole("tab", { name }).click();
    await expect(inbox.action.getByRole("list", { name })).toContainText(markup);
    await expectOnlyText();
  }
  expect(requested).not.toContain("/planted");
});

test("a 900 KB text folds, says by how much, and leaves the buttons in view", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const payload = { content: `${"x".repeat(899_999)}\u202E`, path: "prices.json" };
  const action = await account.propose({ operation: "file.write", payload });
  await inbox.open(action);
  await expect(inbox.action).toContainText("Hidden characters in payload.content");
  await inbox.action.getByRole("button", { name: "Show more (899,400 characters folded)" }).click();
  await expect(inbox.part("Exact payload")).toContainText("895,200 characters folded");
  await expect(inbox.button("Approve")).toBeInViewport({ ratio: 1 });
  await expectNothingOverflows(page);

  await inbox.button("Edit").click();
  await inbox.dialog.getByLabel("Path").fill("costs.json");
  await inbox.confirm.click();
  await expect(inbox.dialog.getByRole("row")).toHaveText(["FieldBeforeAfter", "Pathprices.jsoncosts.json"]);
  await inbox.confirm.click();
  await expect(inbox.dialog).toBeHidden();
  expect(await account.read(action)).toMatchObject({
    status: "authorized",
    proposed_action: { payload: { ...payload, path: "costs.json" } },
  });
});

test("900 KB of small values fold too", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const rows = Array.from({ length: 30_000 }, (_, index) => ({ sku: `S-${10_000 + index}`, price: 1250 }));
  await inbox.open(await account.propose({ operation: "prices.import", payload: { rows } }));
  await expect(inbox.part("Exact payload")).toContainText("29,960 items folded");
  await inbox.button("Approve").click();
  await expect(inbox.confirm).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await inbox.confirm.click();
  await expect(inbox.queue).toContainText("Nothing is waiting for you");
});
