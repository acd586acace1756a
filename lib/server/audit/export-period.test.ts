import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, it } from "vitest";
import { toHttpRequest } from "@/lib/contracts/http-request";
import { PeriodAction } from "@/lib/contracts/period-file";
import { checkPeriodFile } from "@/lib/domain/audit/check-period-file";
import { readCheckpoint } from "@/lib/domain/log/checkpoint";
import { readHash } from "@/lib/domain/log/merkle";
import { provesInclusion } from "@/lib/domain/log/proofs";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { enterAccount } from "../access/enter-account";
import { identifyKey } from "../access/identify";
import { readVerifierKey, trusting } from "../log/signed-note";
import { exportPeriod } from "./export-period";

const api = useApi({ sweeper: false });
const ALWAYS = { since: "2020-01-01T00:00:00Z", until: "2999-01-01T00:00:00Z" };
const CARD = "4242424242424242";
const CONFIG = {
  operations: { "refund.create": { secret: ["card"] } },
  rules: [
    { id: "small", when: "payload.amount < 10", effect: "allow" },
    { id: "large", when: "payload.amount >= 10", effect: "review" },
  ],
  allowances: [
    { id: "daily", amount: "payload.amount", limit: 10_000, per: "1d" },
    { id: "count", limit: 1000, per: "1d" },
  ],
};

function fetchExport({ headers }, account, query = {}) {
  const { path } = toHttpRequest("GET /audit/export", { account, query: { ...ALWAYS, ...query } });
  return fetch(api.url + path, { headers });
}

async function exporter(shop) {
  const auditor = await shop.key("outside-audit", "auditor");
  const open = trusting([readVerifierKey((await auditor.call("GET /log/key")).key)]);
  const text = async (query?) => (await fetchExport(auditor, shop.id, query)).text();
  const lines = async (query?) => (await text(query)).trimEnd().split("\n");
  return { auditor, text, lines, check: (given) => checkPeriodFile(given, open) };
}

describe("the export of a period", () => {
  let shop, exported, lines, reviewer, operator, grant;
  const actions = {};
  const lineOf = (name) => lines.map((line) => JSON.parse(line)).find(({ id }) => id === actions[name].id);
  const setRoles = ({ id }, body) => shop.admin.call("PATCH /people/{id}", { params: { id }, body });

  beforeAll(async () => {
    shop = await newAccount(api, CONFIG);
    reviewer = await shop.person(["reviewer"], ["finance"], "=Reviewer");
    operator = await shop.person(["operator"]);
    async function started(name, proposed, approver?) {
      const action = (actions[name] = await shop.propose(proposed, { narrative: `The card is ${CARD}.` }));
      if (approver) await shop.approve(action, approver);
      expect((await shop.start(action)).status).toBe(200);
      return action;
    }

    const withCard = { ...refund(240.1), target: "=1+1\u2028", payload: { amount: 240.1, card: CARD } };
    await shop.report(await started("approved", withCard, reviewer), "succeeded");
    await shop.report(await started("failed", refund(0.000_000_1, "B")), "failed");
    await shop.report(await started("observed", refund(3, "C")), "succeeded");
    await shop.observe(refund(3, "C"), { action_id: actions.observed.id });
    await shop.report(await started("resolved", refund(4, "D")), "unknown");
    await shop.resolve(actions.resolved, "completed", operator);

    await setRoles(reviewer, { roles: ["reviewer", "manager"], groups: [] });
    const body = { actor: "support-bot", operation: "refund.create", target: "order:E", expires_in: "1h" };
    grant = await reviewer.call("POST /grants", { body });
    await started("granted", refund(50, "E"));
    await shop.approve((actions.rejected = await shop.propose(refund(60, "F"))), reviewer);
    await shop.configure({ ...CONFIG, default: "deny" });
    await shop.reject((await shop.revise(await shop.read(actions.rejected), { amount: 70 })).body);
    await setRoles(reviewer, { roles: [] });

    exported = await exporter(shop);
    lines = await exported.lines();
  });

  it("gives each approver's roles and groups as they were, and not as they are", () => {
    const by = { id: reviewer.id };
    expect(lineOf("approved").approvers).toMatchObject([
      { by, roles: ["reviewer"], groups: ["finance"], grant: null, void: false },
    ]);
    expect(lineOf("granted").approvers).toMatchObject([
      { by, roles: ["reviewer", "manager"], groups: [], grant: grant.id },
    ]);
    expect(lineOf("rejected")).toMatchObject({
      approvers: [{ by, void: true }],
      config_version: 2,
      amounts: [],
    });
    expect(lineOf("failed")).toMatchObject({ approvers: [], rules: ["small"], config_version: 1 });
  });

  it("gives exact amounts by allowance, and whether they were given back", () => {
    expect(lineOf("approved").amounts).toEqual([
      { allowance: "daily", amount: "240.1", given_back: false },
      { allowance: "count", amount: "1", given_back: false },
    ]);
    expect(lineOf("failed").amounts[0]).toEqual({
      allowance: "daily",
      amount: "0.0000001",
      given_back: true,
    });
  });

  it.each([
    ["approved", "agent"],
    ["failed", "agent"],
    ["observed", "observer"],
    ["resolved", "person"],
    ["granted", "agent"],
    ["rejected", "person"],
  ])("agrees with the %s action on its outcome, and whose word that is", async (name, kind) => {
    const { status, execution } = await shop.read(actions[name]);
    expect(PeriodAction.parse(lineOf(name)).outcome).toMatchObject({
      status,
      settled_by: execution.settled_by,
      by: { kind },
    });
  });

  it("holds no secret value, and nothing that a reader of lines would break at", async () => {
    expect(lines.join("") + (await exported.text({ format: "csv" }))).not.toContain(CARD);
    expect(lines.join("")).not.toContain("\u2028");
    expect(lineOf("approved").target).toBe("=1+1\u2028");
  });

  it("takes an action by the time of its proposal, from `since` until just before `until`", async () => {
    const period = { since: actions.failed.created_at, until: actions.resolved.created_at };
    const some = await exported.lines(period);
    expect(some.flatMap((line) => JSON.parse(line).id ?? [])).toEqual([
      actions.failed.id,
      actions.observed.id,
    ]);
    const backwards = await fetchExport(exported.auditor, shop.id, {
      since: period.until,
      until: period.since,
    });
    expect((await backwards.json()).errors).toEqual([{ path: "until", message: "must be after since" }]);
  });

  it("verifies with no server", async () => {
    expect(await exported.check(lines)).toMatchObject({ ok: true, value: { actions: 6 } });
  });

  const edit = (line, from, to) => (all) => all.with(line, all[line].replace(from, to));
  it.each([
    ["an amount", edit(1, '"amount":"240.1"', '"amount":"24.1"'), "Line 2: What it says of the action"],
    ["an amount, in its entry too", edit(1, /"240\.1"/g, '"24.1"'), "Line 2: Entry"],
    ["a role", edit(1, '"roles":["reviewer"]', '"roles":["admin"]'), "Line 2: What it says of the action"],
    ["a target", edit(2, "order:B", "order:Z"), "Line 8: The lines before it are not those that were signed"],
    ["the period", edit(0, "2999-", "2998-"), "Line 8: The lines before it"],
    ["a missing action", (all) => all.toSpliced(2, 1), "It counts 6 actions, and the file holds 5"],
    ["a missing end", (all) => all.slice(0, -1), "The file is cut short"],
    ["half a line", (all) => [all[0], all[1].slice(0, 99)], "Line 2: It is not JSON"],
    ["an action after the end", (all) => [...all, all[1]], "Line 9: It comes after the end"],
  ])("does not verify with a change to %s", async (_, change, detail) => {
    expect((await exported.check(change(lines))).refusal.detail).toContain(detail);
  });

  it("does not verify with the key of another account", async () => {
    const { check } = await exporter(await newAccount(api));
    expect((await check(lines)).refusal.detail).toBe("Line 1: Its checkpoint is not signed with this key.");
  });

  it("is a table in which text stays text, amounts are numbers and proofs hold", async () => {
    const text = await exported.text({ format: "csv" });
    const rows = parse(text, { columns: true, bom: true });
    expect(text).toContain(`"'=1+1\u2028",1,240.1,"no"`);
    expect(rows[0].approvers).toContain(`"=Reviewer" (${reviewer.id}; roles: reviewer; groups: finance; `);
    expect(rows[1]).toMatchObject({ "amount: daily": "0.0000001", given_back: "yes", status: "failed" });
    expect(rows.pop().id).toMatch(/^END: 6 actions proposed at or after 2020/);

    const hashOf = (cell) => readHash(cell.replace(/^'/, ""));
    for (const row of rows) {
      const leaf = { index: Number(row.last_entry), hash: hashOf(row.last_entry_hash) };
      const proof = row.last_entry_proof.split(" ").map(hashOf);
      expect(provesInclusion(leaf, readCheckpoint(row.checkpoint), proof)).toBe(true);
    }
  });
});

describe("an export of several batches", () => {
  let shop, exported, ids;
  beforeAll(async () => {
    shop = await newAccount(api);
    ids = (await Promise.all(Array.from({ length: 45 }, (_, n) => shop.propose(refund(n))))).map(
      ({ id }) => id,
    );
    exported = await exporter(shop);
  });

  it("has every action once", async () => {
    const lines = await exported.lines();
    expect(lines.flatMap((line) => JSON.parse(line).id ?? []).sort()).toEqual(ids.toSorted());
    expect((await exported.check(lines)).ok).toBe(true);
  });

  it("keeps an action that has been erased, marked and with its amounts", async () => {
    const other = await newAccount(api, CONFIG);
    const action = await other.propose(refund(7, "PRIVATE"));
    await other.start(action);
    await other.report(action, "succeeded");
    await other.admin.call("POST /erasures", {
      body: { subject: { kind: "case", id: action.id }, reason: "Asked." },
    });

    const { lines, check, auditor } = await exporter(other);
    const file = await lines();
    expect(JSON.parse(file[1])).toMatchObject({
      erased: true,
      target: null,
      outcome: { status: "completed" },
    });
    expect(JSON.parse(file[1]).amounts[0].amount).toBe("7");
    expect((await check(file)).ok).toBe(true);
    const { items } = await auditor.call("GET /audit/events");
    expect(items.filter(({ happening }) => happening.of === "damage")).toEqual([]);
    expect(file.join("") + JSON.stringify(items)).not.toContain("PRIVATE");
  });

  it("stops once its reader's key is revoked", async () => {
    const { id, key } = await shop.key("leaving", "auditor");
    const member = await enterAccount(api.runtime, await identifyKey(api.runtime, key), "log.read");
    const { chunks } = (await exportPeriod(api.runtime, member.value, { ...ALWAYS, format: "jsonl" })).value;
    const [, firstBatch] = [await chunks.next(), await chunks.next()];
    await shop.admin.call("DELETE /keys/{id}", { params: { id } });
    expect(firstBatch.done).toBe(false);
    await expect(chunks.next()).rejects.toThrow("This key has been revoked");
  });

  it("breaks off, and does not end, where it cannot go on", async () => {
    const [last] = (await exported.auditor.call("GET /audit/events", { query: { type: "action.proposed" } }))
      .items;
    await api.runtime.pool.query(
      `BEGIN; SET LOCAL session_replication_role = replica; DELETE FROM case_events WHERE case_id = '${last.case.id}'; COMMIT`,
    );
    await expect(exported.text()).rejects.toThrow();
  });
});
