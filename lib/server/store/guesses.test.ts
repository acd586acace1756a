import { describe, expect, it, vi } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { erasing } from "@/test/erasing";

const api = useApi({ sweeper: false });
const CONFIG = "rules: [{id: small, when: payload.amount <= 100, effect: allow}]";
const cites = (ref: string) => ({ input_refs: [{ ref, version: "7" }] });

/** An account whose agent and admin this process has seen at work, so that it guesses for both. */
async function warmAccount(config = CONFIG) {
  const account = await newAccount(api, config);
  await account.approve(await account.propose(refund(999, "warm")));
  return account;
}

/** What some requests give, and which statements of the write path they ran. */
async function statementsOf<Value>(requests: () => Promise<Value>): Promise<[Value, string[]]> {
  // On a busy machine the estimate may have lapsed.
  const { rows } = await api.runtime.pool.query("SELECT millis(clock_timestamp())::float8 AS now");
  api.runtime.guesses.clock.hear(rows[0].now);
  const query = vi.spyOn(api.runtime.pool, "query");
  const value = await requests();
  const names = query.mock.calls.map(([{ name }]) => /^(load|save)-/.exec(name)?.[1]).filter(Boolean);
  query.mockRestore();
  return [value, names];
}

// A machine that stalls for a second makes a guess too old, and the load that follows is then right.
it(
  "goes through a whole cycle with four saves and no load, and stores what it answered",
  { retry: 2 },
  async () => {
    const account = await warmAccount();
    const [done, statements] = await statementsOf(async () => {
      const action = await account.propose(refund(240), cites("tickets/1"));
      await account.approve(action);
      await account.start(action);
      return (await account.report(action, "succeeded")).body;
    });
    expect(statements).toEqual(["save", "save", "save", "save"]);
    expect(done.status).toBe("completed");
    expect(await account.read(done, account.agent)).toEqual(done);
  },
);

it.each([
  ["an allowance", "allowances: [{id: all, operation: '*', amount: payload.amount, limit: 5000, per: 1d}]"],
  ["twins", "operations: {refund.create: {twins: {window: 1h}}}"],
])("does not guess about %s, which a save does not compare", async (_, more) => {
  const account = await warmAccount(`${CONFIG}\n${more}`);
  const [, statements] = await statementsOf(async () => account.start(await account.propose(refund(5))));
  expect(statements).toEqual(["load", "save", "load", "save"]);
});

describe("a guess that has gone wrong saves nothing", () => {
  it("when the person has signed out, which moves no fence", async () => {
    const account = await warmAccount();
    const reviewer = await account.person(["reviewer"]);
    await account.propose(refund(1));
    const action = await account.propose(refund(240));
    await account.read(action, reviewer);
    await api.runtime.prisma.signIn.deleteMany({ where: { personId: reviewer.id } });

    const [reply, statements] = await statementsOf(() => account.approve(action, reviewer));
    expect([reply.status, statements]).toEqual([401, ["save", "load"]]);
    expect((await account.read(action)).approval.decisions).toEqual([]);
  });

  it.each([60_000, -60_000])("when this process's idea of the time is %i ms out", async (errorMs) => {
    const account = await warmAccount();
    const { clock } = api.runtime.guesses;
    const before = Number(clock.now());
    clock.forget();
    clock.hear(before + errorMs);
    const action = await account.propose(refund(5));
    const after = await account.propose(refund(6));
    expect(Date.parse(action.created_at)).toBeGreaterThanOrEqual(before);
    expect(Date.parse(action.created_at)).toBeLessThanOrEqual(Date.parse(after.created_at));
    expect(Date.parse(after.created_at)).toBeLessThanOrEqual(Date.now());
  });

  it("when the request id belonged to an action that has been erased", async () => {
    const account = await warmAccount();
    const first = await account.propose(refund(240), { request_id: "once" });
    await account.reject(first);
    await erasing(api, account).erase("case", first.id);
    await account.propose(refund(1));

    const body = { request_id: "once", proposed_action: refund(5) };
    const [reply, statements] = await statementsOf(() => account.agent.send("POST /actions", { body }));
    expect([reply.status, statements[0]]).toEqual([410, "save"]);
  });

  it("when an equal action has been rejected", async () => {
    const account = await warmAccount();
    const first = await account.propose(refund(5));
    await account.reject(first);
    const [again, statements] = await statementsOf(() => account.propose(refund(5)));
    expect([again.approval.repeat_of, statements]).toEqual([first.id, ["save", "load", "save"]]);
  });

  it("when a cited source has been published, and the next proposal loads at once", async () => {
    const account = await warmAccount();
    await account.publish("orders/1", "8");
    const [action, statements] = await statementsOf(() => account.propose(refund(5), cites("orders/1")));
    expect([action.status, statements]).toEqual(["needs-review", ["save", "load", "save"]]);
    const [, next] = await statementsOf(() => account.propose(refund(6), cites("orders/1")));
    expect(next).toEqual(["load", "save"]);
  });

  it("when the source moves on between the approval and the start", async () => {
    const account = await warmAccount();
    await account.publish("orders/1", "7");
    const action = await account.propose(refund(240), cites("orders/1"));
    await account.approve(action);
    await account.publish("orders/1", "8");
    const [reply, statements] = await statementsOf(() => account.start(action));
    expect([reply.body.code, statements.slice(0, 2)]).toEqual(["obligations-unmet", ["save", "load"]]);
  });
});
