import { refund } from "@/test/account";
import { expect, expectAccessible, test } from "../support/fixtures";
import { exportedLines } from "./download";

test.use({
  timezoneId: "Asia/Tokyo",
  config: `
    rules:
      - {id: refunds, operation: refund.create, effect: allow}
      - {id: large, operation: refund.create, when: payload.amount > 100, effect: review}`,
});

test("a manager follows a rate to its cases and exports them", async ({ page, account }) => {
  const card = (name: string) => page.getByRole("region", { name });
  await account.propose(refund(500));
  await page.goto("/reports/overview");
  await expect(page.getByText("Asia/Tokyo time")).toBeVisible();
  await expect(card("Completions")).toContainText("there is no share to give");
  await expect(card("Time to decision")).toContainText("there is no time to give");

  // The pulse that tells of new actions has the queue counted again, but not the overview.
  let reads = 0;
  page.on("request", (request) => (reads += Number(request.url().includes("/api/v1/overview"))));
  const observer = await account.key("billing", "observer");
  for (const [target, result] of [
    ["=1+1", "succeeded"],
    ["B", "succeeded"],
    ["C", "succeeded"],
    ["D", "unknown"],
  ]) {
    const action = await account.propose({ ...refund(5), target });
    await account.start(action);
    await account.report(action, result);
  }
  await observer.call("POST /observations", {
    body: {
      event_id: "1",
      effect: "committed",
      operation: "refund.create",
      target: "=1+1",
      provider_ref: "re_1",
    },
  });
  await account.approve(await account.propose(refund(200)));
  await account.propose(refund(600));
  await expect(page.getByRole("link", { name: /^Review/ })).toContainText("2");
  expect(reads).toBe(0);

  await page.getByRole("button", { name: "Count again" }).click();
  await expect(card("Completions")).toContainText("33.3% 1 of 3 completed");
  await expect(card("Completions")).toContainText("Leaves out 1 unresolved");
  await expect(card("Rules that people")).toContainText("Too few decisions to say");
  await expect(card("Volume").locator(".recharts-bar-rectangle path")).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Custom" }).click();
  await page.getByLabel("First day").fill("2020-01-01");
  await page.getByRole("button", { name: "Show", exact: true }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("the longest period is 366");
  await page.getByRole("button", { name: "30 days" }).click();

  await page.getByRole("link", { name: "Observed: 1" }).click();
  await expect(
    page.getByRole("heading", { name: "1 action · Completed · Seen by an observer" }),
  ).toBeVisible();
  await expect(page.getByRole("list", { name: "Actions" }).getByRole("listitem")).toHaveCount(1);
  await expectAccessible(page);
  const [header, ...rows] = await exportedLines(page.getByRole("main"));
  expect(header).toMatch(/^\uFEFF"id","summary"/);
  expect(rows).toEqual([expect.stringContaining(`"refund.create","'=1+1"`)]);

  await page.route("**/overview/cases?*", (route) => route.abort());
  await page.getByRole("button", { name: "Export CSV" }).click();
  await expect(page.getByText("Nothing was exported.")).toBeVisible();

  await page.getByRole("link", { name: "Overview", exact: true }).click();
  await expect(page.getByRole("button", { name: "30 days" })).toHaveAttribute("aria-pressed", "true");
});
