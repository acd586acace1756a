import { expect, expectAccessible, test } from "../support/fixtures";

test("the lab steps over exact outcomes, keeps its place through edits, and resets", async ({ page }) => {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const [p, n] = [page.getByLabel("Chance of a pass, p"), page.getByLabel("Runs, n")];
  const figures = page.getByRole("status", { name: "Figures" }).getByRole("definition");
  const slider = page.getByRole("slider", { name: "Highlighted outcome" });

  await page.goto("/traces/lab?p=0,7&n=20&k=13");
  await press("Next step");
  await expect(figures).toHaveText(["14", "0.1916", "0.608", "0.5836"]);
  await p.fill("80");
  await expect(page.getByText("End a percentage with %")).toBeVisible();
  await expect(figures).toHaveCount(0);
  await p.fill("80%");
  await n.fill("2");
  await expect(slider).toHaveValue("2");
  await n.fill("20");
  await expect(figures).toHaveText(["16", "0.1091", "0.9133", "0.1958"]);
  await page.getByText("Every outcome, as a table").click();
  await expect(page.getByRole("row", { name: "16 0.2182 0.6296 0.5886" })).toBeVisible();
  await expectAccessible(page);

  await press("Play");
  await expect(slider).not.toHaveValue("14");
  await press("Reset");
  await expect(figures).toHaveText(["5", "0.0009766", "1", "0.0009766"]);
  await press("Play");
  await press("Pause");
  await expect(page).toHaveURL(/p=0.5&n=10/);
});
