import { describe, expect, it, vi } from "vitest";
import { useApi } from "@/test/api";
import { observedAccount } from "@/test/running-observer";
import { CertainFailure, createClient, guard } from "./index";

const api = useApi();
const PAYLOAD = { order: "1", amount: 40 };
const call = { requestId: "call-1", target: "order:1" };
const cite = (version) => [{ ref: "orders/1", version }];

async function setUp(operation) {
  const world = await observedAccount(api);
  const observer = world.observerWith();
  const fn = vi.fn(() => "receipt");
  return {
    ...world,
    fn,
    refund: guard(operation, fn, { client: world.agent }),
    publish: (version, total) => observer.publish("orders/1", { version, facts: { total }, complete: true }),
    see: (actionId) => observer.record({ operation, target: "order:1", providerRef: "re_1", actionId }),
    resolve: (id, result) =>
      world.account.admin.call("POST /actions/{id}/resolutions", {
        params: { id },
        body: { result, system: "Billing", evidence: "Read the ledger." },
      }),
  };
}

describe("with completion: observed", () => {
  it("a function that returns is unconfirmed until an observer sees its effect", async () => {
    const { refund, see, agent, fn } = await setUp("observed");
    const result = await refund(PAYLOAD, call);
    expect(result).toMatchObject({
      status: "unconfirmed",
      value: "receipt",
      action: { status: "executing" },
    });
    expect(result.message).toContain("Do not say that it is done");
    expect((await refund(PAYLOAD, call)).message).toContain("no observer has confirmed");
    expect((await agent.waitForOutcome(result.action.id, { waitMs: 0 })).status).toBe("executing");

    const outcome = agent.waitForOutcome(result.action.id);
    await see(result.action.id);
    expect((await outcome).status).toBe("completed");
    expect((await refund(PAYLOAD, call)).message).toContain("it completed, as an observer found");
    expect(fn).toHaveBeenCalledOnce();
  });

  it("is unconfirmed too when the report cannot be delivered", async () => {
    const { proxy, account, fn } = await setUp("observed");
    proxy.on(/outcome/, ({ answer }) => answer(503));
    const client = createClient({ url: proxy.url, key: account.agent.key, retryForMs: 0 });
    expect(await guard("observed", fn, { client })(PAYLOAD, call)).toMatchObject({
      status: "unconfirmed",
      reported: false,
    });
  });

  it.each([
    ["returns", () => "receipt", "completed"],
    ["throws", () => Promise.reject(new Error("hang up")), "took-effect"],
    ["claims a certain failure", () => Promise.reject(new CertainFailure("declined")), "took-effect"],
  ])("a function that %s after its effect was seen", async (_, end, status) => {
    const { refund, fn, see } = await setUp("observed");
    fn.mockImplementation((_, { idempotencyKey }) => see(idempotencyKey).then(end));
    const result = await refund(PAYLOAD, call);
    expect(result).toMatchObject({ status, action: { status: "completed" } });
    expect(result.message).not.toContain("new request id");
  });

  it("a certain failure says that it is not confirmed", async () => {
    const { refund, fn } = await setUp("observed");
    fn.mockRejectedValue(new CertainFailure("declined"));
    expect(await refund(PAYLOAD, call)).toMatchObject({
      status: "failed",
      message: expect.stringContaining("yet to confirm"),
    });
  });

  it("a later call says what an operator found", async () => {
    const { refund, fn, resolve } = await setUp("observed");
    fn.mockRejectedValue(new Error("hang up"));
    await resolve((await refund(PAYLOAD, call)).action.id, "failed");
    expect((await refund(PAYLOAD, call)).message).toContain("no effect, as an operator found");
  });

  it.each([
    ["completed", () => Promise.reject(new CertainFailure("declined")), "unknown"],
    ["failed", () => "receipt", "unconfirmed"],
  ])("a function that contradicts an operator's %s is left to a person", async (found, end, status) => {
    const { fn, agent, reaches, resolve } = await setUp("brief");
    fn.mockImplementation(async (_, { action }) => {
      await reaches(action, "unresolved");
      await resolve(action.id, found);
      return end();
    });
    expect(await guard("brief", fn, { client: agent, timeoutMs: Infinity })(PAYLOAD, call)).toMatchObject({
      status,
      action: { status: "unresolved" },
      message: expect.stringContaining("a person must check"),
    });
  });
});

describe("an action that needs revision", () => {
  it("names the source that moved during the wait, and carries on once revised", async () => {
    const { refund, fn, publish } = await setUp("sourced");
    await publish("7", 240);
    const onWaiting = () => publish("8", 80);
    const result = await refund({ order: "1", amount: 240 }, { ...call, inputRefs: cite("7"), onWaiting });
    expect(result).toMatchObject({
      status: "needs-revision",
      cause: "source-changed",
      moved: [{ ref: "orders/1", cited: "7", published: "8" }],
    });

    const revised = await result.revise({ payload: { order: "1", amount: 80 }, inputRefs: cite("8") });
    expect(revised).toMatchObject({ status: "completed", edited: false, action: { revision: 2 } });
    expect(fn.mock.calls.map(([{ amount }]) => amount)).toEqual([80]);
  });

  it("names the failed check until it passes, and refuses a revision that is not JSON", async () => {
    const { refund, publish } = await setUp("sourced");
    await publish("7", 30);
    const first = await refund(PAYLOAD, call);
    expect(first).toMatchObject({ cause: "check-failed", moved: [], unmet: [{ id: "check:within-total" }] });
    expect((await first.revise({ payload: { order: "1", amount: NaN } })).status).toBe("invalid");

    const second = await first.revise({ payload: { order: "1", amount: 35 } });
    expect(second.cause).toBe("check-failed");
    expect((await second.revise({ payload: { order: "1", amount: 30 } })).status).toBe("completed");
  });

  it("runs nothing when a reviewer's edit overtakes the revision, or a rejection does", async () => {
    const { refund, fn, publish, account } = await setUp("sourced");
    await publish("7", 30);
    const changes = { payload: { order: "1", amount: 10 } };
    const first = await refund(PAYLOAD, call);
    await account.revise(first.action, { order: "1", amount: 20 }, account.admin);
    const second = await first.revise(changes);
    expect(second).toMatchObject({ status: "needs-revision", cause: "overtaken", action: { revision: 2 } });

    await account.reject(second.action);
    expect((await second.revise(changes)).status).toBe("rejected");
    expect(fn).not.toHaveBeenCalled();
  });
});
