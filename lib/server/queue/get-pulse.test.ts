import { expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi({ sweeper: false });

it("changes with each change to the account, and with nothing else", async () => {
  const [shop, other] = [await newAccount(api), await newAccount(api)];
  const tokens = [];
  const look = async () => tokens.push((await shop.admin.call("GET /pulse")).token);

  await look();
  const action = await shop.propose(refund(1));
  await look();
  await shop.approve(action);
  await look();
  await shop.halt(true);
  await look();
  expect(new Set(tokens).size).toBe(4);

  await Promise.all([other.propose(refund(1)), shop.read(action)]);
  await look();
  expect(tokens[4]).toBe(tokens[3]);
});

it("says what colleagues have open, until they leave or fall silent", async () => {
  const shop = await newAccount(api);
  const colleague = await shop.person(["reviewer"]);
  const { id } = await shop.propose(refund(1));
  const open = (action_id) => colleague.call("PUT /presence", { body: { action_id } });
  const seenBy = async (person) => (await person.call("GET /pulse")).viewers;

  await open(id);
  expect(await seenBy(shop.admin)).toMatchObject([{ action_id: id, person: { id: colleague.id } }]);
  expect(await seenBy(colleague)).toEqual([]);
  await open(null);
  expect(await seenBy(shop.admin)).toEqual([]);
  await open(id);
  await api.runtime.pool.query("UPDATE presences SET seen_at = now() - interval '21 seconds'");
  expect(await seenBy(shop.admin)).toEqual([]);
});
