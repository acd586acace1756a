import { readFile } from "node:fs/promises";
import { tracesOf } from "@/test/trace-account";
import { expect, expectAccessible, test } from "../support/fixtures";

const noRefundOf = (target: string, version: number) => `properties:
  - id: no-refund
    version: ${version}
    kind: never
    when: event.type == "committed" && event.target == "${target}"
`;

test("a manager writes properties, previews a change on a cohort, and saves it", async ({
  page,
  account,
  openPage,
}) => {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const editor = page.getByRole("textbox", { name: "Properties" });
  async function write(text: string) {
    await editor.press("Control+a");
    await page.keyboard.insertText(text);
  }

  await page.goto("/traces/properties/new");
  await write(noRefundOf("order:2", 1));
  await expect(page.getByText("There is never a committed effect where target is “order:2”.")).toBeVisible();
  await press("Review and save");
  await page.getByLabel("Name").fill("refunds");
  await press("Save");
  await expect(page.getByText("Version 1 is in force, saved")).toBeVisible();

  const traces = tracesOf(account);
  await traces.upload("shop", await readFile("examples/traces/runs.jsonl"));
  const cohort = await traces.judge({ kind: "collection", name: "shop" }, "refunds");
  await press("Preview");
  await page.getByLabel("Cohort", { exact: true }).selectOption(cohort.id);
  const status = page.getByRole("status", { name: "Preview" });
  const previewed = page.getByRole("region", { name: /^no-refund/ });
  await expect(status).toContainText("on 3 of the cohort’s 3 traces");
  await expect(previewed).toContainText("No verdict differs");

  await write(noRefundOf("order:1", 1));
  await expect(page.getByRole("status", { name: "Check" })).toContainText(/Line 3 .* version 2/);
  await expect(previewed).toContainText("Out of date");
  await expectAccessible(page);
  await press("Preview again");
  await expect(previewed).toContainText("3 verdicts differ");
  await previewed.getByText("2 findings").click();
  await expect(previewed.getByRole("link", { name: "clean" })).toHaveAttribute("href", /number=\d&event=b1/);

  await write(noRefundOf("order:1", 2));
  await press("Add a property");
  await press("Add authorized");
  await expect(editor).toBeFocused();
  await press("Review and save");
  await press("Save");
  await expect(page.getByRole("link", { name: "Judge its 3 traces by version 2" })).toHaveAttribute(
    "href",
    `/traces/cohorts/new?account=${account.id}&cohort=${cohort.id}&properties=refunds`,
  );

  const auditor = await openPage(await account.person(["auditor"]));
  await auditor.goto(page.url());
  await expect(auditor.getByText("Before each committed effect, there is an authorization")).toBeVisible();
  await expect(auditor.getByRole("button", { name: /Preview|save|Add/ })).toHaveCount(0);
});
