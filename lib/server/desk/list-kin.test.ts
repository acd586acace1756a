import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const CONFIG = { default: "allow", operations: { "refund.create": { twins: { key: "target" } } } } as const;

it("keeps twins, the same target and the same run apart, within one account", async () => {
  const [shop, other] = [await newAccount(api, CONFIG), await newAccount(api, CONFIG)];
  await other.start(await other.propose(refund(5), { run_id: "run-1" }));
  const twin = await shop.propose(refund(4));
  await shop.start(twin);
  await shop.report(twin, "failed");
  const action = await shop.propose(refund(5), { run_id: "run-1" });
  await shop.start(action);
  const onTarget = await shop.propose(refund(6));
  const inRun = await shop.propose(refund(5, "B-2"), { run_id: "run-1" });

  async function kin(params) {
    const { twins, same_target, same_run } = await shop.admin.call("GET /actions/{id}/kin", { params });
    return [twins, same_target, same_run].map(({ items }) => items.map(({ id }) => id));
  }
  expect(await kin(action)).toEqual([[onTarget.id, twin.id], [onTarget.id, twin.id], [inRun.id]]);
  await shop.propose({ operation: "read" });
  expect(await kin(await shop.propose({ operation: "think" }))).toEqual([[], [], []]);

  const stranger = await other.person(["operator"]);
  expect((await stranger.send("GET /actions/{id}/kin", { params: action })).status).toBe(404);
  expect((await shop.agent.send("GET /actions/{id}/kin", { params: action })).status).toBe(403);
});

it("finds a retry that has not started, and an effect that no action accounts for", async () => {
  const shop = await newAccount(api, { default: "allow" });
  const params = await shop.propose(refund(5));
  await shop.start(params);
  await shop.report(params, "failed");
  const retry = await shop.propose(refund(5));
  await shop.observe(refund(5, "B-2"));
  const kin = () => shop.admin.call("GET /actions/{id}/kin", { params });
  expect(await kin()).toMatchObject({ twins: { items: [{ id: retry.id }] }, stray_effect: null });

  await shop.observe(refund(5), { payload: { amount: 50 } });
  const { stray_effect: stray } = await kin();
  expect(stray).toMatchObject({ kind: "unauthorized-effect", target: "order:A-1" });
  await shop.admin.call("POST /incidents/{id}/close", { params: stray, body: { note: "Staff." } });
  expect((await kin()).stray_effect).toBeNull();
});
