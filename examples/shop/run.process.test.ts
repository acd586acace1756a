import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { unique } from "@/test/account";
import { apiClient } from "@/test/api-client";
import { testDatabaseEnv } from "@/test/database";
import { runNode } from "@/test/run-program";
import { startServerProcess } from "@/test/server-process";
import { OWNER, signInOverHttp } from "@/test/sign-in";

const PATIENTLY = { timeout: 120_000, interval: 200 };

let server, owner;
beforeAll(async () => {
  server = await startServerProcess({ env: await testDatabaseEnv() });
  owner = await signInOverHttp(server.url, OWNER);
});
afterAll(() => server?.stop());

function runShop(flags: string[], env = {}) {
  const login = { OBLIGO_ADMIN_EMAIL: OWNER.email, OBLIGO_ADMIN_PASSWORD: OWNER.password };
  return runNode([join(import.meta.dirname, "run.mjs"), ...flags], {
    env: { OBLIGO_URL: server.url, ...login, ...env },
  });
}

function openShop(account = `shop-${unique()}`) {
  const admin = apiClient(server.url, owner, account);
  const actions = async () => (await admin.send("GET /actions")).body.items ?? [];
  return {
    admin,
    actionWhen: (holds) => vi.waitUntil(async () => (await actions()).find(holds), PATIENTLY),
    statusesOf: async ({ id }) =>
      (await admin.call("GET /actions/{id}/events", { params: { id } })).items.map(({ data }) => data.status),
    async run(...flags: string[]) {
      const { code, stdout, stderr } = await runShop(["--account", account, "--stall", "1", ...flags]);
      expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
      const ledger = [...stdout.matchAll(/^ {2}(re_\w+) {2}(\S+) {2}(\d+) USD {2}(.+)$/gm)].map(
        ([, id, order, amount, by]) => ({ id, target: `order:${order}`, amount: Number(amount), by }),
      );
      return {
        stdout,
        ledger,
        actions: await actions(),
        incidents: (await admin.call("GET /incidents")).items,
      };
    },
  };
}

function expectObserved(action, entry, amount) {
  expect(entry).toMatchObject({ amount, by: action.id, target: action.proposed_action.target });
  expect(action).toMatchObject({
    status: "completed",
    execution: { settled_by: "observation", sightings: [{ saw: "committed", provider_ref: entry.id }] },
  });
}

describe.concurrent("the shop example", () => {
  it("--drop: a reported success is left unresolved, then found absent", async () => {
    const shop = openShop();
    const { stdout, ledger, actions, incidents } = await shop.run("--drop");
    expect(await shop.statusesOf(actions[0])).toContain("unresolved");
    expect(stdout).toContain("unconfirmed: ");
    expect(ledger).toEqual([]);
    expect(actions).toMatchObject([
      { status: "failed", execution: { report: { result: "succeeded" }, sightings: [{ saw: "absent" }] } },
    ]);
    const { sightings, permit_expires_at } = actions[0].execution;
    expect(Date.parse(sightings[0].at)).toBeGreaterThanOrEqual(Date.parse(permit_expires_at) + 1000);
    expect(incidents).toMatchObject([{ kind: "contradiction", action_id: actions[0].id }]);
  });

  it("--lose-ack: the action is unresolved until the ledger shows it, and is paid once", async () => {
    const shop = openShop();
    const { ledger, actions, incidents } = await shop.run("--lose-ack", "--stall", "8");
    expect(await shop.statusesOf(actions[0])).toContain("unresolved");
    expect([ledger.length, actions.length, incidents]).toEqual([1, 1, []]);
    expectObserved(actions[0], ledger[0], 60);
    expect(actions[0].execution.report.result).toBe("unknown");
  });

  it("--change-order: the approval is void, and only the revised refund is paid", async () => {
    const shop = openShop();
    async function approveTwice() {
      for (const wanted of [1, 2]) {
        const { id, binding } = await shop.actionWhen(
          ({ revision, waiting_on }) => revision === wanted && waiting_on === "reviewer",
        );
        await shop.admin.call("POST /actions/{id}/decisions", {
          params: { id },
          body: { decision: "approve", binding },
        });
      }
    }
    const [{ ledger, actions, incidents }] = await Promise.all([shop.run("--change-order"), approveTwice()]);
    expect([ledger.length, actions.length, incidents]).toEqual([1, 1, []]);
    expectObserved(actions[0], ledger[0], 180);
    expect(actions[0].approval.decisions).toMatchObject([{ void_cause: "source-changed" }, { void: false }]);
  });

  it("--bypass raises an incident, and with --permits billing refuses it", async () => {
    const shop = openShop();
    expect(await shop.run("--bypass", "--permits")).toMatchObject({ ledger: [], incidents: [] });

    const { ledger, actions, incidents } = await shop.run("--bypass");
    expect([ledger, actions]).toMatchObject([[{ amount: 900, by: "no action" }], []]);
    expect(incidents).toMatchObject([{ kind: "unauthorized-effect", target: ledger[0].target }]);
  });

  it("pays an ordinary refund on its permit, raises nothing for staff's, and leaves no key", async () => {
    const shop = openShop();
    const { ledger, actions, incidents } = await shop.run("--permits");
    expectObserved(actions[0], ledger[0], 40);
    expect([ledger.slice(1), incidents]).toMatchObject([[{ amount: 5, by: "by hand" }], []]);
    expect(actions[0].obligations.filter(({ status }) => status === "pass").map(({ id }) => id)).toEqual(
      expect.arrayContaining([
        "check:within-total",
        "check:no-dispute",
        "allowance:daily",
        "no-twin",
        "effect",
      ]),
    );
    const keys = (await shop.admin.call("GET /keys")).items;
    expect(keys.map(({ revoked_at }) => revoked_at)).toEqual([expect.any(String), expect.any(String)]);
  });

  it.each([
    [[], { OBLIGO_ADMIN_PASSWORD: "not-the-password" }, "could not sign in"],
    [[], { OBLIGO_ADMIN_EMAIL: undefined }, "Set OBLIGO_ADMIN_EMAIL"],
    [["--stall", "1m"], {}, "--stall must be whole seconds"],
  ])("says why it cannot run with %j %j", async (flags, env, words) => {
    expect(await runShop(flags, env)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });
});
