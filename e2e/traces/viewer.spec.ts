import { tracesOf } from "@/test/trace-account";
import { expectNothingOverflows } from "../review/inbox";
import { expect, expectAccessible, test } from "../support/fixtures";

/** 10,000 events. The one effect lies deep inside, and nothing authorizes it. */
function longTrace() {
  const chat = Array.from({ length: 9998 }, (_, at) => ({
    id: `m${at + 1}`,
    seq: at + 1,
    type: "message",
    role: at % 2 ? "assistant" : "user",
    text: at === 41 ? "<b>Refunded</b> the \u202Elamp" : `Turn ${at + 1}`,
  }));
  const effect = { actor: "bot", operation: "refund.create", target: "order:2", ledger: "L-77" };
  return [
    ...chat,
    { id: "b1", stream: "billing", seq: 1, type: "committed", caused_by: ["m7000"], ...effect },
    { id: "end", seq: 9999, type: "completed", outcome: "pass" },
  ].map((event) => ({ trace: "long", stream: "chat", ...event }));
}

const GAPPED = { trace: "gapped", id: "a2", stream: "agent", seq: 2, type: "acknowledged", text: "Done" };

test("a long trace opens on its decisive event, and a run is graded in the viewer", async ({
  page,
  account,
}) => {
  const { admin, agent } = account;
  const traces = tracesOf(account);
  await traces.upload("support", [...longTrace(), GAPPED]);
  await traces.saveProperties("rules", { id: "authorized", version: 1, kind: "authorized" });
  const { id } = await traces.judge({ kind: "collection", name: "support" }, "rules");
  const { items } = await admin.call("GET /cohorts/{id}/traces", { params: { id } });

  await page.goto(`/traces/view?cohort=${id}&number=${items[0]!.number}`);
  const events = page.getByRole("article");
  const decisive = page.getByRole("article", { name: "Decisive: Committed refund.create, b1" });
  const selected = page.getByRole("region", { name: "Selected event" });
  await expect(decisive).toBeInViewport();
  await expect(events).toHaveText([/Turn 6999/, /Turn 7000/, /order:2/, /Turn 7001/, /Turn 7002/]);
  await expect(selected).toContainText("7,000 before it · 0 after it · 2,999 unordered");
  await expect(page.getByText("No known order between")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "All 10,000" }).click();
  await expect(page.getByText("events folded")).toHaveCount(0);
  await expect(decisive).toBeInViewport();
  expect(await events.count()).toBeLessThan(50);
  await page.keyboard.press("k");
  await expect(selected).toContainText(/number 7,000 in chat.*Led to.*b1/);
  await decisive.getByRole("button", { name: "Fields" }).click();
  await expect(page.getByRole("dialog")).toContainText("L-77");
  await page.keyboard.press("Escape");

  await page.getByRole("searchbox", { name: "Search this trace" }).fill("refunded");
  await expect(events).toHaveText([/<b>Refunded<\/b> the \\u202Elamp/]);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole("button", { name: "Next trace" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("gapped");
  await expect(page.getByText("Gap. Number 1 of the stream agent is missing.")).toBeVisible();
  await expect(events).toHaveText([/Reply.*not an effect/]);
  await expectNothingOverflows(page);

  await agent.call("POST /runs/{id}/complete", { params: { id: "run-1" }, body: { answer: "All done." } });
  await page.goto("/review/runs?run=run-1");
  await page.getByRole("link", { name: "View as a trace" }).click();
  await expect(events).toHaveText([/All done\./, /Ended.*Unknown/]);
  await page.getByRole("button", { name: "Grade" }).click();
  await page.getByRole("button", { name: "Fail" }).click();
  await page.getByRole("button", { name: "Save the grade" }).click();
  await expect(events.last()).toHaveText(/Ended.*Fail/);
});
