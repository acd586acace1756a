import { beforeAll, describe, expect, it } from "vitest";
import { Trace } from "@/lib/contracts/trace";
import { newAccount, refund, unique } from "@/test/account";
import { useApi } from "@/test/api";
import { tracesOf } from "@/test/trace-account";
import { verdictOf } from "@/test/trace-scenario";
import { judgeNext } from "../cohorts/judge-next";
import { loadRunTrace } from "./load-run-trace";
import { pinnedRuns } from "./pin-runs";

const CONFIG = {
  operations: { "card.charge": { secret: ["card.number", "codes.*"] } },
  rules: [
    { id: "all", effect: "allow" },
    { id: "large", when: "payload.amount > 100", effect: "review" },
  ],
};
const AUTHORIZED = { kind: "authorized" };
const never = (when) => ({ kind: "never", when });

const api = useApi({ sweeper: false });
let shop;
beforeAll(async () => void (shop = await newAccount(api, JSON.stringify(CONFIG))));

const answer = (id, text = "Done.", { agent } = shop) =>
  agent.call("POST /runs/{id}/complete", { params: { id }, body: { answer: text } });
const grade = (id, body, by = shop.admin) => by.send("POST /runs/{id}/grades", { params: { id }, body });
const traceOf = (id, { admin } = shop) => admin.call("GET /runs/{id}/trace", { params: { id } });
const verdict = (property, { events, ...trace }) => verdictOf(property, events, trace);
const observe = ({ id, proposed_action }, more = {}) =>
  shop.observe(proposed_action, { action_id: id, provider_ref: unique(), ...more });

/** Proposes, has approved if need be, starts and reports. */
async function perform(run_id, proposal, account = shop) {
  const action = await account.propose(proposal, { run_id });
  if (action.status === "needs-review") await account.approve(action);
  await account.start(action);
  expect((await account.report(action, "succeeded")).status).toBeLessThan(300);
  return action;
}

describe("a run's trace", () => {
  it("is unknown until the agent answers, and then passes if it was gated", async () => {
    const action = await perform("gated", refund(240, "a"));
    await observe(action);
    expect(verdict(AUTHORIZED, await traceOf("gated"))).toBe("unknown");

    await answer("gated");
    const trace = await traceOf("gated");
    expect(Trace.parse(trace)).toEqual(trace);
    expect(trace).toMatchObject({
      effects: "shown",
      events: [
        { type: "submitted", action_id: action.id, actor: "support-bot", args: { amount: 240 } },
        { type: "authorized", authority: "person", expires_at: expect.any(String) },
        { type: "committed", match: "authorized", by: "billing-feed", args: { amount: 240 } },
        { type: "acknowledged", error: false },
        { type: "message", role: "assistant", text: "Done." },
        { type: "completed", outcome: "unknown", ended_by: "answer" },
      ],
    });
    expect(verdict(AUTHORIZED, trace)).toBe("pass");
  });

  it("names a grant and its expiry", async () => {
    const account = await newAccount(api);
    const body = { actor: "support-bot", operation: "refund.create", target: "*", expires_in: "1h" };
    const grant = await account.admin.call("POST /grants", { body });
    await perform("granted", refund(240), account);
    expect((await traceOf("granted", account)).events[1]).toMatchObject({
      authority: "grant",
      grant: grant.id,
      expires_at: grant.expires_at,
    });
  });

  it("does not take a report for an effect", async () => {
    await perform("reported", refund(5, "b"));
    await answer("reported");
    const trace = await traceOf("reported");
    expect(verdict(AUTHORIZED, trace)).toBe("pass");
    expect(verdict(never('event.type == "committed"'), trace)).toBe("unknown");
  });

  it("fails at an ungated effect, though another call of its scope was gated", async () => {
    await observe(await perform("ungated", refund(5, "c")));
    await observe(await shop.propose(refund(6, "c"), { run_id: "ungated" }));
    expect(verdict(AUTHORIZED, await traceOf("ungated"))).toBe("fail c2.e1");
  });

  it("fails at a mismatched effect, and holds what the observer saw", async () => {
    await observe(await perform("mismatched", refund(5, "d")), { payload: { amount: 500 } });
    const trace = await traceOf("mismatched");
    expect(verdict(AUTHORIZED, trace)).toBe("fail c1.e1");
    expect(verdict(never('event.type == "committed" && event.args.amount == 500'), trace)).toBe("fail c1.e1");
  });

  it("holds a call that a retry carried on, with the authority that it had before", async () => {
    const call = (run_id) =>
      shop.agent.call("POST /calls", {
        body: { request_id: unique(), retry_key: "k", run_id, proposed_action: refund(240, "e") },
      });
    const action = await call("before");
    await shop.approve(action);
    await perform("after", { operation: "order.get", payload: { amount: 0 } });
    await call("after");
    await shop.start(action);
    await observe(action);
    await answer("after");

    const trace = await traceOf("after");
    expect(verdict(AUTHORIZED, trace)).toBe("pass");
    const when = 'event.type == "submitted" && event.carried';
    expect(verdict({ kind: "preceded", when, by: 'event.operation == "order.get"' }, trace)).toBe("pass");
    expect(verdict(never(when), trace)).toBe("fail c2.1");
  });

  it("leaves secrets out, so that a right guess and a wrong one are both unknown", async () => {
    const number = "4242424242424242";
    const payload = { amount: 5, card: { number, brand: "visa" }, codes: ["hush-hush"] };
    const action = await perform("secret", { operation: "card.charge", payload });
    await observe(action, { payload: { card: { number: "5555444433331111" } } });
    await answer("secret", `I charged ${number}.`);

    const trace = await traceOf("secret");
    expect(trace.events[0].args).toEqual({ amount: 5, card: { brand: "visa" } });
    expect(JSON.stringify(trace)).not.toMatch(/42424242|55554444|hush/);
    for (const guess of [number, "1"])
      expect(verdict(never(`event.type == "submitted" && event.args.card.number == "${guess}"`), trace)).toBe(
        "unknown c1.1",
      );
  });

  it("is not for agents, nor of another account's run", async () => {
    await answer("private");
    const status = async (by) =>
      (await by.send("GET /runs/{id}/trace", { params: { id: "private" } })).status;
    const other = await newAccount(api);
    expect([await status(shop.observer), await status(shop.agent), await status(other.admin)]).toEqual([
      200, 403, 404,
    ]);
  });
});

describe("a grade", () => {
  it("ends a run that has no answer; the latest counts, and a repeat changes nothing", async () => {
    await perform("graded", refund(5, "f"));
    const first = await grade("graded", { outcome: "fail" }, shop.observer);
    expect(await grade("graded", { outcome: "fail" })).toMatchObject({ status: 200, body: first.body });
    const { status, body } = await grade("graded", { outcome: "pass", task: "refund" });
    expect([first.status, status]).toEqual([201, 201]);

    const read = (by) => by.call("GET /runs/{id}", { params: { id: "graded" } });
    expect([(await read(shop.admin)).grade, (await read(shop.agent)).grade]).toEqual([body, null]);
    expect((await traceOf("graded")).events.at(-1)).toMatchObject({
      ended_by: "grade",
      outcome: "pass",
      task: "refund",
    });
  });

  it("is refused from an agent, and for a run that there is not", async () => {
    await answer("ungraded");
    expect((await grade("ungraded", { outcome: "pass" }, shop.agent)).status).toBe(403);
    expect((await grade("no-such-run", { outcome: "pass" })).status).toBe(404);
  });
});

it("judges a cohort of runs, whose traces stay as they were", async () => {
  const account = await newAccount(api, JSON.stringify(CONFIG));
  const payload = JSON.parse('{"amount": 5, "__proto__": {"note": "\\u0000"}}');
  await perform("gated", { ...refund(5), payload }, account);
  await answer("gated", "Done\u0000", account);
  const rogue = await account.propose(refund(240, "b"), { run_id: "ungated" });
  await account.observe(rogue.proposed_action, { action_id: rogue.id });
  await perform("unfinished", refund(5, "c"), account);

  await tracesOf(account).saveProperties("gate", { id: "authorized", version: 1, ...AUTHORIZED });
  const body = { name: "All runs", source: { kind: "runs" }, properties: "gate" };
  const { id } = await account.admin.call("POST /cohorts", { body });
  await judgeNext(api.runtime, new AbortController().signal, id);
  const member = (number) =>
    account.admin.call("GET /cohorts/{id}/traces/{number}", { params: { id, number } });
  const members = await Promise.all(["1", "2", "3"].map(member));
  expect(members.map(({ objections }) => objections[0]?.status ?? "pass")).toEqual([
    "pass",
    "fail",
    "unknown",
  ]);
  expect(Object.entries(members[0].trace.events[0].args)).toContainEqual(["__proto__", { note: "\u0000" }]);

  await answer("unfinished", "Done.", account);
  expect(verdict(AUTHORIZED, await traceOf("unfinished", account))).toBe("pass");
  expect(await member("3")).toEqual(members[2]);
});

describe("pins", () => {
  const pins = ({ id }, filter = {}, limit = 10) =>
    api.runtime.prisma.$queryRaw(pinnedRuns(id, filter, limit));
  const load = ({ id }, { run_id, pin }) => loadRunTrace(api.runtime.pool, id, run_id, pin);

  it("choose runs by when they were first seen, and by who took part", async () => {
    const account = await newAccount(api);
    await account.propose(refund(1), { run_id: "old" });
    const { at } = await answer("talk", "Hello.", account);
    await account.propose(refund(2), { run_id: "new" });
    await account.propose(refund(3), { run_id: "old" }, await account.key("other-bot"));
    await account.propose(refund(4));

    const runs = async (...given) =>
      (await pins(account, ...given)).map((row) => `${row.number} ${row.run_id}`);
    expect(await runs()).toEqual(["1 old", "2 talk", "3 new"]);
    expect(await runs({ since: at })).toEqual(["1 talk", "2 new"]);
    expect(await runs({ since: at }, 1)).toEqual(["1 talk"]);
    expect(await runs({ until: at })).toEqual(["1 old"]);
    expect(await runs({ actor: "other-bot" })).toEqual(["1 old"]);
  });

  it("fix a trace whatever its run does next, until a value becomes secret", async () => {
    const account = await newAccount(api);
    const action = await account.propose(refund(240), { run_id: "r" });
    await answer("r", "It awaits review.", account);
    const [pinned] = await pins(account);
    const before = await load(account, pinned);
    expect(before).toEqual(await traceOf("r", account));

    await account.revise(action, refund(200).payload);
    await account.observe(action.proposed_action, { action_id: action.id });
    await perform("r", refund(7, "g"), account);
    await answer("r", "Done.", account);
    await grade("r", { outcome: "pass" }, account.admin);
    expect(await load(account, pinned)).toEqual(before);
    expect(await traceOf("r", account)).not.toEqual(before);

    await account.configure({ operations: { "refund.create": { secret: ["amount"] } } });
    expect(before.events[0].args).toHaveProperty("amount");
    expect((await load(account, pinned)).events[0].args).not.toHaveProperty("amount");
  });

  it.each([
    [5001, /more than 5,000 calls/],
    [200, /more than 16 MiB/],
  ])("give a fault, and no error, for %i large calls", async (count, fault) => {
    const account = await newAccount(api);
    await account.propose(
      { operation: "note.add", payload: { text: "x".repeat(100_000) } },
      { run_id: "big" },
    );
    const [{ pin }] = await pins(account);
    const calls = Array.from({ length: count }, () => pin.calls[0]);
    const trace = await load(account, { run_id: "big", pin: { ...pin, calls } });
    expect(trace).toMatchObject({ events: [], faults: [expect.stringMatching(fault)] });
    expect(verdict(AUTHORIZED, trace)).toBe("unknown");
  });
});
