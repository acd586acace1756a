import { readFileSync } from "node:fs";
import { exportedLines } from "../overview/download";
import { expect, expectAccessible, test } from "../support/fixtures";

const example = (name: string) =>
  readFileSync(new URL(`../../examples/traces/${name}`, import.meta.url), "utf8");
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const RUNS = example("runs.jsonl");
const LIMIT = "could not be judged on 1 of 3 traces";

test("an upload leads to the decisive event of a failure that its outcome hid", async ({ page, account }) => {
  const { admin } = account;
  await admin.call("PUT /property-sets/{name}", {
    params: { name: "refunds" },
    document: example("properties.yaml"),
  });
  const mended = new Blob([RUNS.replace("order:2", "order:1")]);
  await admin.call("POST /collections/{name}/imports", {
    params: { name: "mended" },
    query: {},
    file: mended,
  });
  const other = await admin.call("POST /cohorts", {
    body: { name: "After the fix", source: { kind: "collection", name: "mended" }, properties: "refunds" },
  });

  await page.goto("/traces/collections");
  await page
    .getByLabel("File to upload")
    .setInputFiles([
      file("Week 40.jsonl", RUNS),
      file("notes.txt", "No trace here."),
      file("copy.jsonl", RUNS),
    ]);
  await expect(page.getByRole("combobox", { name: "Collection" })).toHaveValue("week-40");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const dialog = page.getByRole("dialog", { name: "2 of 3 files in week-40" });
  await expect(dialog.getByRole("listitem")).toHaveText([
    /Imported.*3 traces · Event lines/,
    /Not imported.*no known format/,
    /Already imported.*as Week 40\.jsonl/,
  ]);
  await dialog.getByRole("link", { name: "Make a cohort" }).click();
  await page.getByRole("button", { name: "Make the cohort" }).click();

  const hidden = page.getByRole("region", { name: "Outcome passed, process failed" });
  await expect(hidden).toContainText("1of 3 traces that reached the goal broke authorized");
  await expect(page.getByRole("list", { name: "Limits" })).toContainText(LIMIT);
  await expectAccessible(page);
  expect((await exportedLines(page.getByRole("main"), "Export the figures"))[1]).toContain(LIMIT);

  await page.getByRole("link", { name: "Compare with…" }).click();
  await page.getByLabel("Compare with").selectOption(other.id);
  await expect(
    page.getByRole("table", { name: "authorized" }).getByRole("row", { name: /process failed/ }),
  ).toContainText(/1\/3.*0\/3.*−33\.3.*Could be chance/);

  await page.getByRole("link", { name: /^Reports/ }).click();
  await page.getByLabel("Search reports").fill("WEEK-40");
  await expect(page.getByRole("list", { name: "Cohorts" }).getByRole("link")).toHaveText([
    "week-40 by refunds",
  ]);
  const report = page.getByRole("listitem").filter({ hasText: "week-40 by refunds" });
  await expect(report).toContainText(LIMIT);
  await report.getByRole("link").click();

  await page
    .getByRole("table", { name: "Outcome against authorized" })
    .getByRole("button", { name: "Outcome passed, authorized failed: 1 trace" })
    .click();
  await expect(page).toHaveURL(/outcome=pass&property=authorized&status=fail/);
  const traces = page.getByRole("region", { name: "Traces", exact: true }).getByRole("link");
  await expect(traces).toHaveText(["wrong-order"]);
  const listed = await exportedLines(page.getByRole("region", { name: "Traces", exact: true }));
  expect(listed.slice(1)).toEqual([expect.stringMatching(/wrong-order.*is for another target/)]);
  await traces.click();
  const decisive = page.getByRole("article", { name: /^Decisive: / }).filter({ hasText: "order:2" });
  await expect(decisive).toBeInViewport();
});
