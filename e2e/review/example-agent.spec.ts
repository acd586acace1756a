import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { test as base, expect, expectAccessible } from "../support/fixtures";
import { inboxOf, REFUND_CONFIG, refundOf } from "./inbox";

interface ExampleAgent {
  /** Runs it as a process, always with the same request id, and gives what it printed. */
  run: () => Promise<string>;
  refunds: () => unknown[];
}

const test = base.extend<{ agent: ExampleAgent }>({
  agent: async ({ server, account }, provide, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const ledger = info.outputPath("refunds.jsonl");
    const env = { ...process.env, OBLIGO_URL: server.url, OBLIGO_KEY: account.agent.key };
    const args = ["examples/refund/agent.mjs", "--request-id", "refund-1", "--ledger", ledger];
    const stops: (() => void)[] = [];
    await provide({
      async run() {
        const child = spawn(process.execPath, args, { cwd: PACKAGE_ROOT, env });
        stops.push(() => child.kill());
        let printed = "";
        for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
        await once(child, "close");
        return printed;
      },
      refunds: () =>
        existsSync(ledger)
          ? readFileSync(ledger, "utf8")
              .trim()
              .split("\n")
              .map((line) => JSON.parse(line))
          : [],
    });
    for (const stop of stops) stop();
  },
});

test.describe("the example agent's $240 refund", () => {
  test.use({ config: REFUND_CONFIG });

  test("appears in an open inbox, is approved, and runs once", async ({ account, agent, openPage }) => {
    await account.propose(refundOf(20));
    const page = await openPage(await account.person(["reviewer"], [], "Dana"));
    const inbox = inboxOf(page);
    await page.goto("/");
    await expect(inbox.queue).toContainText("Nothing is waiting for you");
    await expectAccessible(page);
    let loads = 0;
    page.on("load", () => loads++);

    const finished = agent.run();
    await expect(inbox.rows).toHaveText([
      /Refund 240 USD on order:A-1042.*above \$100.*support-bot.*23 h left/,
    ]);
    await expect(inbox.heading).toHaveText("Refund 240 USD on order:A-1042");
    await expect(inbox.action.getByRole("region").getByRole("heading")).toHaveText([
      "Input refs",
      "Policy decision",
      "Exact payload",
      "Approval",
      "Execution",
    ]);
    await expect(inbox.part("Input refs")).toContainText(/orders\/A-1042.*version 7.*The agent’s word/);
    await expect(inbox.part("Policy decision")).toContainText(
      "over-100 asks for review: payload.amount > 100",
    );
    await expect(inbox.part("Exact payload")).toContainText("Amount240");
    await expect(inbox.action.getByRole("figure")).toContainText(/unverified.*cracked boiler/);
    await expect(inbox.bar).toContainText("Lets support-bot run refund.create on order:A-1042, once");
    await expectAccessible(page);

    await inbox.bar.getByLabel("The approval lasts").selectOption("15 minutes");
    await inbox.button("Approve").click();
    await expectAccessible(page);
    expect(agent.refunds()).toEqual([]);
    await inbox.confirm.click();
    expect(await finished).toContain("Refunded 240 USD");
    await expect(inbox.queue).toContainText("Nothing is waiting for you");

    await agent.run();
    expect(agent.refunds()).toEqual([
      { id: expect.any(String), order: "A-1042", amount: 240, currency: "USD" },
    ]);

    await inbox.view("Decided").click();
    await expect(inbox.part("Execution")).toContainText("Completed");
    await inbox.action.getByRole("tab", { name: "Obligations 5 of 5" }).click();
    await expectAccessible(page);
    await inbox.action.getByRole("tab", { name: "History" }).click();
    await expect(inbox.action.getByRole("list", { name: "History" })).toContainText(
      /support-bot proposed it.*Dana approved it, for 15 minutes.*support-bot started it.*it succeeded/,
    );
    await expectAccessible(page);
    expect(loads).toBe(0);
  });

  test("is rejected with a reason, which the agent is told", async ({ page, account, agent }) => {
    const inbox = inboxOf(page);
    await page.goto("/review");
    const finished = agent.run();
    await inbox.button("Reject").click();
    await expect(inbox.confirm).toBeDisabled();
    await expect(inbox.dialog.getByLabel("Reason", { exact: true })).toBeFocused();
    await page.keyboard.type("Ask for a photo first.");
    await inbox.confirm.click();
    expect(await finished).toMatch(/rejected: .*Ask for a photo first\./);
    expect(agent.refunds()).toEqual([]);

    const next = await account.propose(refundOf(300));
    await expect(inbox.heading).toContainText("Refund 300");
    await inbox.button("Reject").click();
    await inbox.dialog.getByRole("group", { name: "Recent reasons" }).getByRole("button").click();
    await expectAccessible(page);
    await inbox.confirm.click();
    await expect(inbox.dialog).toBeHidden();
    expect((await account.read(next)).closed?.reason).toBe("Ask for a photo first.");
  });

  test("is edited, then approved, and runs as edited", async ({ page, agent }) => {
    const inbox = inboxOf(page);
    await page.goto("/review");
    const finished = agent.run();
    await inbox.button("Edit").click();
    await inbox.confirm.click();
    await expect(inbox.dialog).toContainText("Nothing is changed yet.");

    await inbox.dialog.getByLabel("Amount").fill("-5");
    await expectAccessible(page);
    await inbox.confirm.click();
    await expect(inbox.dialog).toContainText("This edit would be denied");
    await expect(inbox.confirm).toBeDisabled();
    await inbox.dialog.getByRole("button", { name: "Back" }).click();

    await inbox.dialog.getByLabel("Amount").fill("160.5");
    await inbox.confirm.click();
    await expect(inbox.dialog.getByRole("row")).toHaveText(["FieldBeforeAfter", "Amount240160.5"]);
    await expectAccessible(page);
    await inbox.dialog.getByRole("button", { name: "Save and approve" }).click();
    expect(await finished).toContain("Refunded 160.5 USD");
    expect(agent.refunds()).toMatchObject([{ amount: 160.5 }]);

    await inbox.view("Decided").click();
    await inbox.action.getByRole("tab", { name: "History" }).click();
    await expect(inbox.action.getByRole("row")).toHaveText(["FieldBeforeAfter", "Amount240160.5"]);
  });
});

test("an empty account's command works when pasted into a shell", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/review");
  await page.getByRole("button", { name: "Create an agent key" }).click();
  await expect(page.getByText("shown only this once")).toBeVisible();
  await page.getByRole("button", { name: "Copy the command" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();

  const { stdout } = await promisify(exec)(await page.evaluate(() => navigator.clipboard.readText()));
  expect(stdout).toMatch(/^Proposed\. Review it at http\S+\n$/);
  await expect(inboxOf(page).bar).toContainText("Lets first-agent run refund.create on order:A-1042");
});
