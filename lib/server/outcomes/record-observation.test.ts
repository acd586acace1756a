import { describe, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi({ sweeper: false });
const observing = (more = {}) =>
  newAccount(api, { default: "allow", operations: { "refund.create": { completion: "observed", ...more } } });
const incidentsOf = async (shop) => (await shop.admin.call("GET /incidents")).items;

async function started(shop, amount, report?) {
  const action = await shop.propose(refund(amount));
  await shop.start(action);
  if (report)
    await shop.agent.call("POST /actions/{id}/outcome", {
      params: action,
      body: { attempt: "attempt-1", ...report },
    });
  return action.id;
}

describe("an effect that names no action", () => {
  it("belongs to the one with its provider ref, else the oldest unclaimed that agrees, else the newest that agrees", async () => {
    const shop = await observing();
    const ids = [
      await started(shop, 5, { result: "failed" }),
      await started(shop, 5, { result: "succeeded", provider_ref: "known" }),
      await started(shop, 6),
      await started(shop, 5),
      await started(shop, 5),
      await started(shop, 7),
    ];
    const owners = [];
    for (const provider_ref of ["known", "a", "b", "a", "c"]) {
      const { body } = await shop.observe(refund(5), { provider_ref, payload: { amount: 5.0, fee: 1 } });
      owners.push(ids.indexOf(body.action_id));
    }
    expect(owners).toEqual([1, 3, 4, 3, 4]);
    expect(await incidentsOf(shop)).toMatchObject([{ kind: "duplicate-effect", action_id: ids[4] }]);
  });

  it("goes to a different action each, when several come at once", async () => {
    const shop = await observing();
    for (let n = 0; n < 6; n++) await started(shop, 5);
    const replies = await Promise.all(
      [..."abcdef"].map((provider_ref) => shop.observe(refund(5), { provider_ref })),
    );
    expect([new Set(replies.map(({ body }) => body.action_id)).size, await incidentsOf(shop)]).toEqual([
      6,
      [],
    ]);
  });

  it("is unauthorized if none agrees, once however often it is told, and holds twins until that is closed", async () => {
    const shop = await observing({ twins: {} });
    const waiting = await shop.propose(refund(5));
    await Promise.all([1, 2].map(() => shop.observe(refund(5), { payload: { amount: 5, note: "\u0000" } })));
    const [incident, ...others] = await incidentsOf(shop);
    expect([incident, others]).toMatchObject([{ kind: "unauthorized-effect", action_id: null }, []]);
    expect((await shop.start(waiting)).body.code).toBe("obligations-unmet");

    const close = (note) =>
      shop.admin.send("POST /incidents/{id}/close", { params: incident, body: { note } });
    await close("Made by staff.");
    expect([(await close("Made by staff.")).status, (await close("Again.")).status]).toEqual([200, 409]);
    expect([await incidentsOf(shop), (await shop.start(waiting)).status]).toEqual([[], 200]);
  });
});

it("keeps an unstarted action that an effect names from starting, while the incident is open", async () => {
  const shop = await observing();
  const action = await shop.propose(refund(5));
  await shop.observe(refund(5), { action_id: action.id });
  expect((await shop.start(action)).body.code).toBe("obligations-unmet");
  const [params] = await incidentsOf(shop);
  await shop.admin.call("POST /incidents/{id}/close", { params, body: { note: "A test entry." } });
  expect((await shop.start(action)).status).toBe(200);
});

it("records one of several equal events that come at once", async () => {
  const shop = await observing();
  const action_id = await started(shop, 5);
  const replies = await Promise.all(
    ["a", "b", "c"].map((provider_ref) =>
      shop.observe(refund(5), { event_id: "e", action_id, provider_ref }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect([new Set(replies.map(({ body }) => body.id)).size, await incidentsOf(shop)]).toEqual([1, []]);
});

it("does not reach another account's action, observation or incident", async () => {
  const [shop, other] = [await observing(), await observing()];
  const action_id = await started(other, 5);
  expect((await shop.observe(refund(5), { effect: "absent", action_id })).status).toBe(404);
  const { body: observation } = await shop.observe(refund(5), { action_id });
  expect([observation.action_id, (await other.read({ id: action_id })).status]).toEqual([null, "executing"]);

  const [incident] = await incidentsOf(shop);
  const stranger = await other.person(["operator"]);
  const replies = [
    await stranger.send("GET /observations/{id}", { params: observation }),
    await stranger.send("GET /incidents/{id}", { params: incident }),
    await stranger.send("POST /incidents/{id}/close", { params: incident, body: { note: "n" } }),
    await (
      await shop.person(["reviewer"])
    ).send("POST /incidents/{id}/close", { params: incident, body: { note: "n" } }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 403]);
});

it.each([
  [{ provider_ref: undefined }, "provider_ref"],
  [{ effect: "absent" }, "action_id"],
])("refuses %j", async (more, path) => {
  expect((await (await observing()).observe(refund(5), more)).body.errors).toMatchObject([{ path }]);
});
