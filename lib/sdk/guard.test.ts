import { describe, expect, it, vi } from "vitest";
import { REFUND, useGuardedRefund } from "@/test/guarded-refund";
import { CertainFailure, createClient, guard } from "./index";

const setUp = useGuardedRefund();
const SMALL = { ...REFUND, amount: 40 };
const call = { requestId: "call-1" };

describe("an action that may start", () => {
  it("runs with the action's id and permit, and is reported", async () => {
    const { refund, fn } = await setUp({ providerRef: (value) => value.id });
    const evidence = { runId: "run-1", narrative: "Damaged.", inputRefs: [{ ref: "orders/A-1" }] };
    const result = await refund(SMALL, { ...call, ...evidence });

    expect(result).toMatchObject({
      status: "completed",
      value: { id: "re_1" },
      edited: false,
      reported: true,
    });
    expect(result.action).toMatchObject({
      status: "completed",
      run_id: "run-1",
      narrative: "Damaged.",
      input_refs: [{ ref: "orders/A-1" }],
      execution: { report: { result: "succeeded", provider_ref: "re_1" } },
    });
    const [[payload, { idempotencyKey, permit, target }]] = fn.mock.calls;
    expect([payload, idempotencyKey, target]).toEqual([SMALL, result.action.id, "order:A-1"]);
    expect(JSON.parse(Buffer.from(permit.split(".")[1], "base64url")).jti).toBe(result.action.id);
  });

  it("runs the payload as a reviewer edited it, and says so", async () => {
    const { refund, fn, people } = await setUp();
    const onWaiting = async ({ id }) => {
      await people.edit(id, { ...REFUND, amount: 150 });
      await people.approve(id);
    };
    const result = await refund(REFUND, { ...call, onWaiting });
    expect(result).toMatchObject({
      status: "completed",
      edited: true,
      message: expect.stringContaining('"amount":150'),
    });
    expect(fn.mock.calls.map(([payload]) => payload.amount)).toEqual([150]);
  });

  it("ignores changes that the caller makes to its object during the wait", async () => {
    const { refund, fn, people } = await setUp();
    const payload = { ...REFUND };
    const onWaiting = async ({ id }) => {
      payload.amount = 9000;
      await people.approve(id);
    };
    expect(await refund(payload, { ...call, onWaiting })).toMatchObject({
      status: "completed",
      edited: false,
    });
    expect(fn.mock.calls[0][0]).toEqual(REFUND);
  });

  it("runs once for many calls with one request id, at once or later", async () => {
    const { refund, fn } = await setUp();
    const results = await Promise.all(Array.from({ length: 8 }, () => refund(SMALL, call)));
    expect(results.map(({ status }) => status).sort()).toEqual([
      ...Array(7).fill("already-started"),
      "completed",
    ]);
    expect(await refund(SMALL, call)).toMatchObject({
      status: "already-started",
      action: { status: "completed" },
    });
    expect(fn).toHaveBeenCalledOnce();
  });
});

describe("an action that may not start", () => {
  it("is pending when the wait runs out, and a later call carries on", async () => {
    const { refund, fn, people } = await setUp();
    const pending = await refund(REFUND, { ...call, waitMs: 300 });
    expect(pending.status).toBe("pending");
    expect(fn).not.toHaveBeenCalled();
    await people.approve(pending.action.id);
    expect((await refund(REFUND, { ...call, waitMs: 0 })).status).toBe("completed");
  });

  it("is rejected, with the reviewer's reason", async () => {
    const { refund, fn, people } = await setUp();
    const result = await refund(REFUND, {
      ...call,
      onWaiting: ({ id }) => people.reject(id, "Already refunded"),
    });
    expect(result).toMatchObject({ status: "rejected", reason: "Already refunded" });
    expect(result.message).toMatch(/"Already refunded"\. Nothing.*Do not try/);
    expect(fn).not.toHaveBeenCalled();
  });

  it.each([
    ["forbidden", "denied", 'Never allowed." Nothing was done.'],
    ["fleeting", "expired", "expired"],
    ["cited", "needs-revision", "Nothing was done yet"],
  ])("%s is %s", async (operation, status, words) => {
    const { client, fn } = await setUp();
    expect(await guard(operation, fn, { client })({}, call)).toMatchObject({
      status,
      message: expect.stringContaining(words),
    });
    expect(fn).not.toHaveBeenCalled();
  });

  it("carries on once the agent has revised it", async () => {
    const { client, fn } = await setUp();
    const cited = guard("cited", fn, { client });
    const { action } = await cited({}, call);
    await client.revise(action.id, { binding: action.binding, input_refs: [{ ref: "orders/A-1" }] });
    expect(await cited({}, call)).toMatchObject({ status: "completed", edited: false });
  });

  it("is cancelled when its agent withdraws it", async () => {
    const { refund, client } = await setUp();
    const onWaiting = ({ id }) => client.cancel(id, { reason: "The customer left" });
    expect(await refund(REFUND, { ...call, onWaiting })).toMatchObject({
      status: "cancelled",
      reason: "The customer left",
    });
  });

  it.each([
    [{ ...SMALL, id: 1n }, "invalid-request", "payload.id"],
    [{ ...SMALL, note: "\ud83d" }, "invalid-request", "surrogate"],
    [{ ...SMALL, note: "x".repeat(2 ** 20) }, "too-large", "limit"],
    [[], "invalid-request", "must be an object"],
    [SMALL, "request-id-reused", "Nothing was proposed"],
  ])("is invalid for payload %#", async (payload, code, words) => {
    const { refund, fn } = await setUp();
    await refund(REFUND, { ...call, waitMs: 0 });
    expect(await refund(payload, call)).toMatchObject({
      status: "invalid",
      error: { code },
      message: expect.stringContaining(words),
    });
    expect(fn).not.toHaveBeenCalled();
  });

  it("rejects for a wrong key or no request id, which a model cannot mend", async () => {
    const { refund, client, fn } = await setUp();
    const stranger = guard("refund.create", fn, { client: createClient({ url: client.url, key: "wrong" }) });
    await expect(stranger(SMALL, call)).rejects.toMatchObject({ code: "unauthenticated" });
    await expect(refund(SMALL)).rejects.toThrow("requestId");
  });
});

describe("a function that does not return", () => {
  const declined = (error) => error.message === "declined";

  it.each([
    [new Error("socket hang up"), "unknown", "unresolved"],
    [null, "unknown", "unresolved"],
    [new Error("declined"), "failed", "failed"],
    [new CertainFailure("no funds"), "failed", "failed"],
    [new Error("\u0000\ud83d" + "😀".repeat(5000)), "unknown", "unresolved"],
  ])("throwing error %# is reported, and never run again", async (error, status, actionStatus) => {
    const { refund, fn } = await setUp({ isCertainFailure: declined });
    fn.mockRejectedValue(error);
    expect(await refund(SMALL, call)).toMatchObject({
      status,
      error,
      reported: true,
      action: { status: actionStatus },
    });
    expect((await refund(SMALL, call)).status).toBe("already-started");
    expect(fn).toHaveBeenCalledOnce();
  });

  it("is unknown after its time-out, and its late result is still reported", async () => {
    const { refund, fn } = await setUp({ timeoutMs: 1 });
    let finish;
    fn.mockReturnValue(new Promise((resolve) => (finish = resolve)));
    const result = await refund(SMALL, call);
    expect(result).toMatchObject({
      status: "unknown",
      error: { name: "TimeoutError" },
      action: { status: "unresolved" },
    });
    expect(fn.mock.calls[0][1].signal.aborted).toBe(true);

    finish("paid");
    expect(await result.late).toMatchObject({
      status: "completed",
      value: "paid",
      action: { status: "completed" },
    });
  });

  it("times out at the operation's settle_within by default", async () => {
    const { client } = await setUp();
    const hang = guard("brief", () => new Promise(() => {}), { client });
    expect(await hang({}, call)).toMatchObject({
      status: "unknown",
      error: { message: "No result within 200 ms" },
    });
  });
});

it.each([() => "two\nlines", () => "", vi.fn().mockImplementation(() => JSON.parse("{"))])(
  "reports success even if provider reference %# is unusable",
  async (providerRef) => {
    const { refund } = await setUp({ providerRef });
    const { action } = await refund(SMALL, call);
    expect(action.execution.report).toMatchObject({
      result: "succeeded",
      provider_ref: null,
      detail: expect.stringContaining("not recorded"),
    });
  },
);
