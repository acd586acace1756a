import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

it("puts an unresolved action on the same target first, however many came after it", async () => {
  const shop = await newAccount(api, { default: "allow" });
  const doubtful = await shop.propose(refund(1));
  await shop.start(doubtful);
  await shop.report(doubtful, "unknown");
  for (let n = 0; n < 12; n++) await shop.propose(refund(n));
  await shop.propose(refund(1, "B-2"));

  const params = await shop.propose(refund(99));
  const { items, more } = await shop.admin.call("GET /actions/{id}/related", { params });
  expect([items.length, items[0].id, more]).toEqual([10, doubtful.id, true]);
  expect(items.filter(({ id, target }) => id === params.id || target !== "order:A-1")).toEqual([]);
});

it("does not relate actions that have no target", async () => {
  const shop = await newAccount(api);
  await shop.propose({ operation: "think" });
  const params = await shop.propose({ operation: "think" });
  expect((await shop.admin.call("GET /actions/{id}/related", { params })).items).toEqual([]);
});
