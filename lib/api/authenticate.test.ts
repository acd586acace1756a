import { beforeAll, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";

const api = useApi();
let shop, stranger;

beforeAll(async () => {
  [shop, stranger] = [await newAccount(api), await newAccount(api)];
});

it.each([
  [undefined, 403],
  ["null", 403],
  ["http://127.0.0.1:1", 403],
  ["https://example.com", 403],
  ["http://localhost:PORT", 200],
])("answers a person's write from the origin %s with %i", async (origin, status) => {
  const headers = { cookie: shop.admin.headers.cookie };
  if (origin) headers.origin = origin.replace("PORT", new URL(api.url).port);
  expect((await shop.approve(await shop.propose(refund(1)), apiClient(api.url, headers))).status).toBe(
    status,
  );
});

it("needs the account named only by a person of several, on a route without a record", async () => {
  const people = [shop.admin, await shop.person(["reviewer"])];
  const [owner, reviewer] = people.map(({ headers }) => apiClient(api.url, headers));
  const params = await shop.propose(refund(240));
  expect((await owner.refused("GET /actions")).errors).toMatchObject([{ path: "account" }]);
  expect((await owner.send("GET /actions/{id}", { params })).status).toBe(200);
  expect((await reviewer.send("GET /actions")).status).toBe(200);
  expect((await shop.agent.refused("GET /actions", { account: stranger.id })).status).toBe(404);
});
