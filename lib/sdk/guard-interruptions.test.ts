import { describe, expect, it, vi } from "vitest";
import { REFUND, useGuardedRefund } from "@/test/guarded-refund";

const setUp = useGuardedRefund();
const SMALL = { ...REFUND, amount: 40 };
const call = { requestId: "call-1" };

const PROPOSE = /^POST .*\/actions$/;
const WAIT = /^GET .*wait=/;
const START = /\/start$/;
const OUTCOME = /\/outcome$/;

describe("a lost reply", () => {
  it.each([PROPOSE, WAIT, START, OUTCOME])("to %s changes nothing", async (step) => {
    const { refund, fn, proxy, people, client } = await setUp();
    proxy.on(step, ({ loseReply }) => loseReply(), 2);
    const result = await refund(REFUND, { ...call, onWaiting: ({ id }) => people.approve(id) });
    expect(result).toMatchObject({ status: "completed", reported: true });
    expect(proxy.count(step)).toBe(3);
    expect(fn).toHaveBeenCalledOnce();
    expect((await client.request("GET /actions", {})).items).toHaveLength(1);
  });

  it("to a start that a halt then stops from being confirmed is reported as failed", async () => {
    const { refund, fn, proxy, people } = await setUp();
    proxy.on(START, ({ loseReply }) => loseReply(() => people.halt(true)));
    expect(await refund(SMALL, call)).toMatchObject({ status: "failed", action: { status: "failed" } });
    expect(fn).not.toHaveBeenCalled();
  });

  it("to a start that another call won leaves that call's outcome alone", async () => {
    const { refund, fn, proxy, client } = await setUp();
    const action = await client.propose({
      request_id: "call-1",
      proposed_action: { operation: "refund.create", payload: SMALL },
    });
    proxy.on(START, async ({ loseReply }) => {
      await client.start(action, "the-other-attempt");
      await loseReply();
    });
    expect(await refund(SMALL, call)).toMatchObject({
      status: "already-started",
      action: { status: "executing" },
    });
    expect(fn).not.toHaveBeenCalled();
  });
});

describe("an outage", () => {
  it("during the wait is ridden out", async () => {
    const { refund, proxy, people } = await setUp({}, { retryForMs: 0 });
    proxy.on(WAIT, ({ answer }) => answer(502, {}, "<h1>Bad gateway</h1>"), 3);
    expect((await refund(REFUND, { ...call, onWaiting: ({ id }) => people.approve(id) })).status).toBe(
      "completed",
    );
  });

  it("that outlasts the wait leaves the call pending", async () => {
    const { refund, proxy } = await setUp();
    proxy.on(WAIT, ({ answer }) => answer(503), Infinity);
    expect((await refund(REFUND, { ...call, waitMs: 500 })).status).toBe("pending");
    expect(proxy.count(WAIT)).toBeLessThan(8);
  });

  it("is not tried again before its Retry-After", async () => {
    const { refund, proxy } = await setUp();
    proxy.on(PROPOSE, ({ answer }) => answer(429, { "retry-after": "3600" }));
    expect(await refund(SMALL, call)).toMatchObject({
      status: "unavailable",
      action: null,
      error: { retryAfterMs: 3_600_000 },
    });
    expect(proxy.count(PROPOSE)).toBe(1);
  });

  it("after the function ran does not cost the caller its value", async () => {
    const { refund, proxy } = await setUp({}, { retryForMs: 0 });
    proxy.on(OUTCOME, ({ answer }) => answer(503));
    const result = await refund(SMALL, call);
    expect(result).toMatchObject({ status: "completed", value: { id: "re_1" }, reported: false });
    expect(result.message).toContain("no reason to run it again");
  });

  it.each([200, 302, 404])("is told from a stranger's HTTP %i, whose body is not quoted", async (status) => {
    const { refund, proxy } = await setUp();
    proxy.on(PROPOSE, ({ answer }) => answer(status, { location: proxy.url }, "You sent: Bearer"));
    await expect(refund(SMALL, call)).rejects.toMatchObject({
      code: "bad-reply",
      message: expect.not.stringContaining("Bearer"),
    });
  });
});

describe("between the wait and the start", () => {
  it.each([
    ["a revocation", (people, id) => people.revoke(id), (people, id) => people.approve(id), 240],
    ["a halt", (people) => people.halt(true), (people) => people.halt(false), 240],
    [
      "an edit",
      (people, id) => people.edit(id, { ...REFUND, amount: 150 }),
      (people, id) => people.approve(id),
      150,
    ],
  ])("%s sends the call back to waiting", async (_, interrupt, resume, amount) => {
    const { refund, fn, proxy, people } = await setUp();
    const onWaiting = vi.fn(({ id }) => resume(people, id));
    onWaiting.mockImplementationOnce(async ({ id }) => {
      proxy.on(START, ({ pass }) => interrupt(people, id).then(pass));
      await people.approve(id);
    });
    expect((await refund(REFUND, { ...call, onWaiting })).status).toBe("completed");
    expect(onWaiting).toHaveBeenCalledTimes(2);
    expect(fn.mock.calls.map(([payload]) => payload.amount)).toEqual([amount]);
  });
});

describe("an abort", () => {
  it("ends the wait and leaves the action open", async () => {
    const { refund, proxy, client } = await setUp();
    const abort = new AbortController();
    proxy.on(WAIT, () => abort.abort());
    const { status, action } = await refund(REFUND, { ...call, signal: abort.signal });
    expect([status, (await client.get(action.id)).status]).toEqual(["aborted", "needs-review"]);
  });

  it("during the start keeps the function from running, and is reported as failed", async () => {
    const { refund, fn, proxy } = await setUp();
    const abort = new AbortController();
    proxy.on(START, ({ pass }) => (abort.abort(), pass()));
    expect(await refund(SMALL, { ...call, signal: abort.signal })).toMatchObject({
      status: "failed",
      action: { status: "failed" },
    });
    expect(fn).not.toHaveBeenCalled();
  });

  it("reaches a running function, whose outcome is still reported", async () => {
    const { refund, fn } = await setUp();
    const abort = new AbortController();
    fn.mockImplementation((_, { signal }) => (abort.abort(), signal.throwIfAborted()));
    expect(await refund(SMALL, { ...call, signal: abort.signal })).toMatchObject({
      status: "unknown",
      reported: true,
    });
  });
});
