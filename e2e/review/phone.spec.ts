import { expect, expectAccessible, test } from "../support/fixtures";
import { expectNothingOverflows, inboxOf, proposeRefunds, REFUND_CONFIG } from "./inbox";

test.use({ config: REFUND_CONFIG, viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true });

test("a refund is reviewed on a phone", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const [first, second] = await proposeRefunds(account, 2);
  await page.goto("/review");
  await expect(inbox.rows).toHaveCount(2);
  await expect(inbox.action).toBeHidden();
  await expectAccessible(page);

  await inbox.row("A-1").getByRole("link").tap();
  await expect(inbox.button("Approve")).toBeInViewport({ ratio: 1 });
  await expectNothingOverflows(page);
  await expectAccessible(page);
  await inbox.button("Approve").tap();
  await inbox.confirm.tap();
  await expect(inbox.heading).toHaveText(second!.summary);
  expect((await account.read(first!)).status).toBe("authorized");

  await inbox.action.getByRole("button", { name: "Queue" }).tap();
  await expect(inbox.rows).toHaveText([/A-2/]);

  await page.getByRole("button", { name: "Section: Review" }).tap();
  await page.getByRole("link", { name: "Operations" }).tap();
  await expect(page.getByRole("button", { name: "Section: Operations" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Explorer" })).toBeHidden();
});

test("long and deeply nested values fit a phone", async ({ page, account }) => {
  const inbox = inboxOf(page);
  const word = "W".repeat(200);
  const flights = [
    { origin: "DEN", destination: "PHL", flight_number: "HAT080", date: "2024-05-28", price: 1440 },
  ];
  let nested: object = { flights, word };
  for (let depth = 0; depth < 40; depth++) nested = { nested };
  const action = await account.propose(
    {
      operation: word,
      target: word.repeat(5),
      payload: JSON.parse(JSON.stringify({ [word]: word, flights, nested })),
    },
    { run_id: word, narrative: word, input_refs: [{ ref: word, version: word, excerpt: word }] },
    await account.key("a".repeat(60)),
  );
  await inbox.open(action);
  await expect(inbox.button("Approve")).toBeInViewport({ ratio: 1 });
  await expectNothingOverflows(page);
});
