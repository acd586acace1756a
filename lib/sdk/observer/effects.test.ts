import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { useApi } from "@/test/api";
import { observedAccount, until } from "@/test/running-observer";

const api = useApi();
const NOTHING = { found: [], complete: true };
const effect = (providerRef = "re_1", amount = 40) => ({
  operation: "observed",
  target: "order:1",
  providerRef,
  payload: { order: "1", amount },
});

async function setUp(operation) {
  const world = await observedAccount(api);
  const action = (await world.account.start(await world.propose(operation))).body;
  return {
    ...world,
    action,
    sightings: async () => (await world.account.read(action)).execution.sightings,
    incidents: async () => (await world.account.admin.call("GET /incidents")).items,
  };
}

describe("an effect that is there", () => {
  it("completes its action, and is recorded once though the reply is lost", async () => {
    const { run, action, reaches, proxy, incidents, observerWith } = await setUp("observed");
    proxy.on(/observations/, ({ loseReply }) => loseReply());
    run({ findEffect: () => ({ found: [effect()], complete: false }) });
    const [sighting, ...more] = (await reaches(action, "completed")).execution.sightings;

    const again = await observerWith().record({
      ...effect(),
      payload: { amount: 40, order: "1" },
      actionId: action.id,
    });
    expect([again.id, more, await incidents()]).toEqual([sighting.observation, [], []]);
  });

  it.each([
    ["duplicate-effect", [effect(), effect("re_2")]],
    ["mismatched-effect", [effect("re_1", 41)]],
  ])("raises a %s", async (kind, found) => {
    const { run, incidents, action } = await setUp("observed");
    run({ findEffect: () => ({ found, complete: true }) });
    expect(await until(async () => (await incidents())[0])).toMatchObject({ kind, action_id: action.id });
  });

  it("raises one incident when no action accounts for it, however often it is pushed", async () => {
    const { observerWith, incidents } = await setUp("observed");
    const stray = { ...effect(), target: "order:9" };
    await observerWith().record(stray);
    await observerWith().record(stray);
    await observerWith().record({ ...stray, providerRef: "re_2", external: true });
    expect(await incidents()).toMatchObject([{ kind: "unauthorized-effect", target: "order:9" }]);
  });
});

describe("an effect that is not found", () => {
  it("is absent after a complete look, once the permit and the lag have run out", async () => {
    const { run, action, reaches } = await setUp("brief");
    run({ findEffect: () => NOTHING, lagMs: 400 });
    const { sightings, permit_expires_at } = (await reaches(action, "failed")).execution;
    expect(sightings).toMatchObject([{ saw: "absent" }]);
    expect(Date.parse(sightings[0].at)).toBeGreaterThanOrEqual(Date.parse(permit_expires_at) + 400);
  });

  it("is not absent while the permit lives, even if this machine's clock is a day ahead", async () => {
    const { run, sightings } = await setUp("observed");
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 86_400_000);
    onTestFinished(() => clock.mockRestore());
    const findEffect = vi.fn(() => NOTHING);
    run({ findEffect });
    await until(() => findEffect.mock.calls.length > 2);
    expect(await sightings()).toEqual([]);
  });

  it("is not absent on a look that began before the permit expired and ended after", async () => {
    const { run, account, propose } = await observedAccount(api);
    await account.configure({
      default: "allow",
      operations: { slow: { completion: "observed", settle_within: "3s" } },
    });
    // The first look lasts longer than the whole permit.
    const findEffect = vi
      .fn(() => ({ found: [], complete: false }))
      .mockImplementationOnce(() => sleep(3100, NOTHING));
    run({ findEffect, concurrency: 1 });
    const action = (await account.start(await propose("slow"))).body;
    await until(() => findEffect.mock.calls.length > 1);
    expect((await account.read(action)).execution.sightings).toEqual([]);
  });

  it.each([
    ["is incomplete", () => ({ found: [], complete: false }), false],
    ["is another observer's", () => "not-mine", false],
    ["throws", () => Promise.reject(new Error("down")), true],
    ["hangs", () => new Promise(() => {}), true],
    ["returns nothing", () => undefined, true],
    ["does not say that it is complete", () => ({ found: [] }), true],
  ])("is never absent when the look %s", async (_, look, isError) => {
    const { run, action, reaches, sightings, errors } = await setUp("brief");
    await reaches(action, "unresolved");
    const findEffect = vi.fn(look);
    run({ findEffect, timeoutMs: 50 });
    await until(() => findEffect.mock.calls.length > 2);
    expect([await sightings(), errors.length > 0]).toEqual([[], isError]);
  });
});
