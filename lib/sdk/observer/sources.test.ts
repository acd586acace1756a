import { describe, expect, it, vi } from "vitest";
import { useApi } from "@/test/api";
import { gate, observedAccount, until } from "@/test/running-observer";

const api = useApi();
const order = (version = "7", more = {}) => ({ version, facts: { total: 500 }, complete: true, ...more });

async function setUp() {
  const world = await observedAccount(api);
  const published = async (action) => (await world.account.read(action)).input_refs[0].published;
  return { ...world, published };
}

describe("a wanted source", () => {
  it("is published with the time at which its read began", async () => {
    const { run, propose, reaches, errors } = await setUp();
    let readAt;
    run({ readSource: (ref) => ((readAt = Date.now()), ref === "orders/1" ? order() : "not-mine") });
    const [{ published }] = (await reaches(await propose("sourced"), "authorized")).input_refs;
    expect(published).toMatchObject({ version: "7", coverage: { status: "complete" } });
    expect(Date.parse(published.observed_at)).toBeLessThanOrEqual(readAt);
    expect(errors).toEqual([]);
  });

  it.each([
    ["throws", () => Promise.reject(new Error("down")), "down"],
    ["hangs", () => new Promise(() => {}), "No result within"],
    [
      "returns what it had at the time-out",
      (_, { signal }) => new Promise((r) => (signal.onabort = () => r(order()))),
      "No result within",
    ],
    ["returns nothing", () => undefined, "A reading must"],
    ["returns null", () => null, "A reading must"],
    ["does not say that it is complete", () => ({ version: "7", facts: {} }), "A reading must"],
    ["has facts that JSON cannot hold", () => order("7", { facts: { total: NaN } }), "facts.total"],
    ["has too many facts", () => order("7", { facts: { note: "x".repeat(70_000) } }), "facts"],
  ])("is unavailable while its read %s, and recovers", async (_, fault, words) => {
    const { run, propose, reaches, published, errors } = await setUp();
    const readSource = vi.fn(fault);
    run({ readSource, timeoutMs: 50 });
    const action = await propose("sourced");
    expect(await until(() => published(action))).toMatchObject({
      version: null,
      coverage: { status: "unavailable" },
    });
    expect(errors[0].work).toEqual({ kind: "source", ref: "orders/1" });
    expect(errors[0].error.message).toContain(words);

    readSource.mockImplementation(() => order());
    await reaches(action, "authorized");
  });

  it.each([{ complete: false }, { seen: 2, expected: 3 }])("is partial with %j", async (more) => {
    const { run, propose, published, account } = await setUp();
    run({ readSource: () => order("7", more) });
    const action = await propose("sourced");
    expect((await until(() => published(action))).coverage.status).toBe("partial");
    expect((await account.read(action)).waiting_on).toBe("observer");
  });

  it("is left alone when it is another observer's", async () => {
    const { run, propose, published, errors } = await setUp();
    const readSource = vi.fn(() => "not-mine");
    run({ readSource });
    const action = await propose("sourced");
    await until(() => readSource.mock.calls.length > 1);
    expect([await published(action), errors]).toEqual([null, []]);
  });
});

describe("a source that changes", () => {
  it("is noticed by a reread, which voids the approval", async () => {
    const { run, propose, account, reaches } = await setUp();
    const readSource = vi.fn(() => order());
    run({ readSource, rereadMs: 20 });
    const action = await propose("sourced", "1", 240);
    await until(async () => (await account.read(action)).waiting_on === "reviewer");
    await account.approve(await account.read(action));
    await reaches(action, "authorized");

    readSource.mockReturnValue(order("8"));
    const { approval } = await reaches(action, "needs-review");
    expect(approval.decisions).toMatchObject([{ void_cause: "source-changed" }]);
  });

  it("is published again unchanged only every refreshMs", async () => {
    const { run, proxy } = await setUp();
    const readSource = vi.fn(() => order());
    const quiet = run({ readSource, rereadMs: 5 });
    await quiet.publish("orders/1", order());
    await until(() => readSource.mock.calls.length > 3);
    expect(proxy.count(/^PUT/)).toBe(1);

    await run({ readSource, rereadMs: 5, refreshMs: 50 }).publish("orders/2", order());
    await until(() => proxy.count(/^PUT/) > 3);
  });

  it("is unavailable if its facts change under one version", async () => {
    const { run, propose, reaches, errors } = await setUp();
    const readSource = vi.fn(() => order());
    run({ readSource, rereadMs: 20 });
    const action = await reaches(await propose("sourced"), "authorized");
    readSource.mockReturnValue(order("7", { facts: { total: 1 } }));
    const { input_refs } = await reaches(action, "needs-review");
    expect(input_refs[0].published.coverage.status).toBe("unavailable");
    expect(errors[0].error.code).toBe("conflict");
  });

  it("is not put back by a slow read that began before a push", async () => {
    const { run, propose, published, proxy, errors } = await setUp();
    const slow = gate();
    const readSource = vi.fn((ref) => (ref === "orders/1" ? slow.opened : order()));
    const observer = run({ readSource, concurrency: 1, retryMs: 60_000 });
    const action = await propose("sourced");
    await until(() => readSource.mock.calls.length > 0);
    await observer.publish("orders/1", order("8"));
    slow.open(order("7"));

    const next = await propose("sourced", "2");
    await until(() => published(next));
    expect([(await published(action)).version, proxy.count(/^PUT/), errors]).toEqual(["8", 2, []]);
  });

  it("can be pushed without the loop, but not back to a superseded version", async () => {
    const { publish } = (await setUp()).observerWith();
    await Promise.all([publish("orders/1", order("7")), publish("orders/1", order("8"))]);
    await expect(publish("orders/1", order("7"))).rejects.toMatchObject({ code: "conflict" });
    expect(await publish("orders/1", "unavailable")).toMatchObject({
      version: "8",
      coverage: { status: "unavailable" },
    });
  });
});
