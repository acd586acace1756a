import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { sweepCases } from "../runtime/sweep-cases";

const api = useApi({ sweeper: false });
const limited = (more = {}) => ({
  default: "allow",
  allowances: [{ id: "a", amount: "payload.amount", limit: 100, per: "1h", ...more }],
});

async function spend(shop, amount, order?) {
  const action = await shop.propose(refund(amount, order));
  expect((await shop.start(action)).status).toBe(200);
  return action;
}
const usedIn = async (shop, order?) =>
  (await shop.propose(refund(0, order))).obligations.find(({ id }) => id === "allowance:a").evidence_version;

it("gives back only what certainly failed, and takes it again if that took effect after all", async () => {
  const shop = await newAccount(api, limited());
  const [doubtful, failed] = [await spend(shop, 10.1), await spend(shop, 20.2)];
  await shop.report(doubtful, "unknown");
  expect(await usedIn(shop)).toBe("30.3 used");
  await shop.report(failed, "failed");
  expect(await usedIn(shop)).toBe("10.1 used");
  await shop.observe(refund(20.2), { action_id: failed.id });
  await shop.resolve(doubtful, "failed");
  expect(await usedIn(shop)).toBe("20.2 used");
});

it("counts within the period, by each value of by, and from the allowance's creation", async () => {
  const shop = await newAccount(api, { default: "allow" });
  await spend(shop, 99);
  await shop.configure(limited({ by: "target" }));
  const old = [await spend(shop, 1), await spend(shop, 2)];
  await shop.report(old[1], "failed");
  await spend(shop, 4);
  await spend(shop, 8, "B-2");
  await api.runtime.pool.query(
    "UPDATE allowance_uses SET at = at - interval '2 hours' WHERE case_id = ANY ($1)",
    [old.map(({ id }) => id)],
  );
  expect([await usedIn(shop), await usedIn(shop, "B-2")]).toEqual(["4 used", "8 used"]);

  const waiting = await shop.propose(refund(96));
  await shop.configure(limited({ by: "target", per: "3h" }));
  expect([await usedIn(shop), (await shop.read(waiting)).status]).toEqual(["5 used", "needs-review"]);
});

it("tells the lists of just those actions that a start or a failure has moved", async () => {
  const shop = await newAccount(api, limited());
  const [small, large] = [await shop.propose(refund(40)), await shop.propose(refund(41))];
  async function stored() {
    while (await sweepCases(api.runtime));
    const rows = await api.runtime.prisma.case.findMany({
      where: { id: { in: [small.id, large.id] } },
      orderBy: { createdAt: "asc" },
    });
    return rows.map(({ status, version }) => `${status} ${version}`);
  }
  const spent = await spend(shop, 60);
  expect(await stored()).toEqual(["authorized 1", "needs-review 2"]);
  await shop.report(spent, "failed");
  expect(await stored()).toEqual(["authorized 1", "authorized 3"]);
});

it("ends an agent's wait when a use leaves the period", async () => {
  const shop = await newAccount(api, limited({ per: "1s" }));
  await spend(shop, 100);
  const params = await shop.propose(refund(1));
  expect((await shop.agent.call("GET /actions/{id}", { params, query: { wait: "60s" } })).status).toBe(
    "authorized",
  );
}, 30_000);
