import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
const reviewAbove = (amount) =>
  `{default: allow, rules: [{id: r, when: payload.amount > ${amount}, effect: review}]}`;

it("counts the decisions that a draft would change and the approvals that it would void, and saves nothing", async () => {
  const shop = await newAccount(api, reviewAbove(100));
  for (const amount of [10, 60, 70, 80, 90]) await shop.propose(refund(amount));
  const approved = await shop.propose(refund(240));
  await shop.approve(approved);

  expect(await shop.admin.call("POST /config/preview", { document: reviewAbove(50) })).toMatchObject({
    examined: 6,
    changed: 4,
    voided_approvals: 1,
    changes: [
      { before: { result: "allow" }, after: { result: "review" }, count: 4, examples: { length: 3 } },
    ],
  });
  expect(await shop.read(approved)).toMatchObject({
    status: "authorized",
    policy_decision: { config_version: 1 },
  });
});

it("gives a config key the counts and no examples, and an agent key nothing", async () => {
  const shop = await newAccount(api, reviewAbove(100));
  await shop.propose(refund(240));
  await shop.start(await shop.propose(refund(10)));
  const request = { document: "default: deny" };

  const preview = await (await shop.key("deploy", "config")).call("POST /config/preview", request);
  expect(preview).toMatchObject({ examined: 2, changed: 2, denied_unstarted: 1 });
  expect(preview.changes.map(({ examples }) => examples)).toEqual([[], []]);
  expect((await shop.agent.send("POST /config/preview", request)).status).toBe(403);
});
