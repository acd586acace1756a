import { readFile } from "node:fs/promises";
import { Study } from "@/lib/contracts/study";
import { expect, expectAccessible, test } from "../support/fixtures";

test("the study's page shows the figures that the API gives", async ({ page }) => {
  const card = (name: string) => page.getByRole("region", { name });
  await page.goto("/explorer/study?seed=5&episodes=0");
  await expect(page.getByText("must be a whole number from 1 to")).toBeVisible();
  await page.getByLabel("Episodes").fill("150");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/seed=5&episodes=150/);

  const reply = await page.request.get("/api/v1/study?seed=5&episodes=150");
  const study = Study.parse(await reply.json());
  for (const caveat of study.caveats) await expect(page.getByText(caveat)).toBeVisible();
  const countsOf = (scores: Study["families"][number]["overall"], id: string) =>
    scores.map(({ shares: { [id]: share } }) => (share?.of ? `${share.count}/${share.of},` : "n/a"));

  for (const family of study.families) {
    await page.getByRole("tab", { name: family.id }).click();
    await expect(card("Outcomes").getByRole("listitem")).toContainText(
      family.shares.flatMap(({ id }) => countsOf(family.overall, id)),
    );
    await expect(card(family.question).getByRole("listitem")).toContainText(
      family.overall.map(({ meets_minimum }) => (meets_minimum ? "Meets the minimum" : "Fails the minimum")),
    );
  }
  await expectAccessible(page);

  const family = study.families[0]!;
  const share = family.shares.findLast(({ id }) => id !== "useful")!;
  await page.getByRole("tab", { name: family.id }).click();
  await page.getByRole("button", { name: "Tables" }).click();
  await card("By scenario").getByLabel("Measure").selectOption(share.label);
  await page.getByRole("button", { name: "The chosen measure" }).click();
  await page.reload();
  await expect(
    page.getByRole("table", { name: `${share.label} by counterexample` }).getByRole("cell"),
  ).toContainText(
    family.scenarios.flatMap(({ counterexample, scores }) =>
      counterexample ? countsOf(scores, share.id) : [],
    ),
  );

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download JSON" }).click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toEqual(study);
});
