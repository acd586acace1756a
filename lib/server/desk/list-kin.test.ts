import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const CONFIG = { default: "allow", operations: { "refund.create": { twins: {} } } } as const;

it("keeps twins, the same target and the same run apart, within one account", async () => {
  const [shop, other] = [await newAccount(api, CONFIG), await newAccount(api, CONFIG)];
  await other.start(await other.propose(refund(5), { run_id: "run-1" }));
  const twin = await shop.propose(refund(5));
  await shop.start(twin);
  await shop.report(twin, "failed");
  const action = await shop.propose(refund(5), { run_id: "run-1" });
  await shop.start(action);
  const onTarget = await shop.propose(refund(6));
  const inRun = await shop.propose(refund(5, "B-2"), { run_id: "run-1" });

  const kin = async (params) =>
    Object.values(await shop.admin.call("GET /actions/{id}/kin", { params })).map(({ items }) =>
      items.map(({ id }) => id),
    );
  expect(await kin(action)).toEqual([[twin.id], [onTarget.id, twin.id], [inRun.id]]);
  await shop.propose({ operation: "think" });
  expect(await kin(await shop.propose({ operation: "think" }))).toEqual([[], [], []]);

  const stranger = await other.person(["operator"]);
  expect((await stranger.send("GET /actions/{id}/kin", { params: action })).status).toBe(404);
  expect((await shop.agent.send("GET /actions/{id}/kin", { params: action })).status).toBe(403);
});
