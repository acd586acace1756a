import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { sweepCases } from "./sweep-cases";

const api = useApi({ sweeper: false });

async function sweep() {
  while (await sweepCases(api.runtime));
}
const listed = async (shop, status) =>
  (await shop.admin.call("GET /actions", { query: { status, limit: 200 } })).items.length;

it("brings a new config to every open action, though nobody reads them", async () => {
  const shop = await newAccount(api);
  for (let n = 0; n < 120; n++) await shop.propose(refund(n));
  await shop.configure({ rules: [{ id: "small", when: "payload.amount < 110", effect: "allow" }] });
  expect(await listed(shop, "authorized")).toBe(0);
  await sweep();
  expect([await listed(shop, "authorized"), await listed(shop, "needs-review")]).toEqual([110, 10]);
  expect(await api.runtime.prisma.case.count({ where: { dueAt: { lte: new Date() } } })).toBe(0);
});

it("marks only so many at once after a change to the account, and goes on until none is left", async () => {
  const shop = await newAccount(api);
  for (let n = 0; n < 5; n++) await shop.propose(refund(n));
  await sweep();
  await shop.configure({ default: "allow" });
  const authorized = [];
  for (let pass = 0; pass < 3; pass++) {
    await sweepCases(api.runtime, 2);
    authorized.push(await listed(shop, "authorized"));
  }
  expect(authorized).toEqual([2, 4, 5]);
  expect(await api.runtime.prisma.fence.count({ where: { accountId: shop.id, fanOut: true } })).toBe(0);
});

it("brings a rejection to equal actions that were already authorized", async () => {
  const shop = await newAccount(api, { default: "allow" });
  const [first] = [
    await shop.propose(refund(1)),
    await shop.propose(refund(1)),
    await shop.propose(refund(2)),
  ];
  await shop.reject(first);
  await sweep();
  expect([await listed(shop, "authorized"), await listed(shop, "needs-review")]).toEqual([1, 1]);
});

it("lets deadlines pass, and is not held up by a case that cannot be read", async () => {
  const shop = await newAccount(api, { operations: { "refund.create": { expires_in: "1ms" } } });
  const [faulty] = [await shop.propose(refund(1)), await shop.propose(refund(2))];
  await api.runtime.prisma.caseState.update({ where: { caseId: faulty.id }, data: { schemaVersion: 999 } });
  api.runtime.log.level = "silent";
  await sweep();
  expect(await listed(shop, "expired")).toBe(1);
});
