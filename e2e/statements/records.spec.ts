import { readFile } from "node:fs/promises";
import { OWNER } from "@/test/sign-in";
import { statementAccount } from "@/test/statement-account";
import { citing, DELIVERY, HEDGED } from "@/test/statement-scene";
import { expect, expectAccessible, test } from "../support/fixtures";

test("a subject's page keeps a note apart from a commitment, for each viewer and time", async ({
  page,
  server,
}) => {
  const shop = await statementAccount(server);
  const fields = citing(await shop.mail(HEDGED, { sent_at: "2026-10-12T09:00:00Z" }), {
    ...DELIVERY,
    due: ["2026-11-30", "end of November"],
  });
  await shop.submit("delivery", { form: "agreement", fields });
  await shop.leadTime(9, { corrects: (await shop.leadTime(6)).record });
  const held = await shop.offer();
  await shop.saveParty("buyer", {
    delegates: [
      { email: shop.signatory.login.email, may: ["commit"] },
      { email: OWNER.email, may: ["submit"] },
      { key: "support-bot", may: ["submit"] },
    ],
  });

  await page.goto(`/records?account=${shop.id}`);
  await page.getByRole("link", { name: "Harbour Glass" }).click();
  const group = (name: string) => page.getByRole("region", { name, exact: true });
  await expect(page.getByText("The view of Alder Foods")).toBeVisible();
  await expect(page.getByText("No commitment on record.")).toBeVisible();
  await expect(group("Evidence only")).toContainText(`Conditional“${HEDGED}”`);
  await expect(group("Evidence only")).not.toContainText("to deliver");
  await expect(group("Evidence only").getByRole("link", { name: "Correct" })).toBeVisible();

  await shop.confirm(await shop.reread(held));
  await group("Commitments").getByRole("button", { name: "Details and evidence" }).click();
  await expect(group("Commitments")).toContainText(`${shop.signatory.login.email} confirmed it in Obligo`);
  await expect(group("Commitments").getByRole("link", { name: "Withdraw" })).toHaveAttribute(
    "href",
    /withdraws=rec_\w+&subject=party%3Aharbour/,
  );
  await expectAccessible(page);

  await page.getByLabel("Viewer").selectOption("Harbour Tools");
  await expect(page.getByText("No commitment on record.")).toBeVisible();
  await expect(page.getByRole("tabpanel")).not.toContainText("8,000");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export the history" }).click();
  const exported = await readFile(await (await download).path(), "utf8");
  expect([exported.includes("9 week"), exported.includes("8,000")]).toEqual([true, false]);

  await group("Profile").getByRole("button", { name: "an earlier record" }).click();
  const first = page.getByRole("list", { name: "History" }).locator("[aria-current]");
  await expect(first).toContainText(/Corrected.*6 week/);
  await first.getByRole("button", { name: "Details and evidence" }).click();
  await first.getByRole("button", { name: "Show the state then" }).click();
  await expect(group("Profile")).toContainText("6 week");

  await page.getByRole("link", { name: "Statements" }).click();
  await page.getByLabel("Outcome").selectOption("Admitted, qualified");
  const rows = page.getByRole("list", { name: "Statements" }).getByRole("link");
  await expect(rows).toHaveCount(1);
  await expect(rows).toHaveAttribute("href", /^\/review\?.*action=stm_/);
});
