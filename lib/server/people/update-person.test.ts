import { expect, it } from "vitest";
import type { Role } from "@/lib/contracts/access";
import { newAccount, unique } from "@/test/account";
import { useApi } from "@/test/api";
import type { ApiClient } from "@/test/api-client";
import { inOrderBehindFence } from "@/test/barrier";
import { ACCOUNT_FENCE } from "../store/fences";

const api = useApi();

const setRoles = (by: ApiClient, { id }: { id: string }, roles: Role[]) =>
  by.send("PATCH /people/{id}", { params: { id }, body: { roles } });

it("changes roles and groups separately, with effect on the next request", async () => {
  const account = await newAccount(api);
  const person = await account.person(["reviewer"], ["finance"]);
  expect((await person.send("GET /people")).status).toBe(403);

  expect((await setRoles(account.admin, person, ["auditor"])).body).toMatchObject({ groups: ["finance"] });
  expect((await person.send("GET /people")).status).toBe(200);
  expect((await setRoles(person, person, ["admin"])).status).toBe(403);

  await setRoles(account.admin, person, []);
  expect((await person.send("GET /me")).status).toBe(401);
});

it("keeps an admin who can sign in", async () => {
  const account = await newAccount(api);
  const owner = await account.admin.call("GET /me");
  const body = { email: `${unique()}@example.com`, name: "Only invited", roles: ["admin" as const] };
  await account.admin.call("POST /people", { body });
  expect((await setRoles(account.admin, owner, ["reviewer"])).body.code).toBe("conflict");

  await account.person(["admin"]);
  expect((await setRoles(account.admin, owner, ["reviewer"])).status).toBe(200);
});

it("keeps one of two admins who leave at once", async () => {
  const account = await newAccount(api);
  const owner = await account.admin.call("GET /me");
  const other = await account.person(["admin"]);
  const replies = await inOrderBehindFence(
    { databaseUrl: api.databaseUrl, account: account.id, fence: ACCOUNT_FENCE },
    () => setRoles(account.admin, owner, []),
    () => setRoles(other, other, []),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 409]);
});

it("refuses a change whose admin was removed while it waited", async () => {
  const account = await newAccount(api);
  const [one, other] = [await account.person(["admin"]), await account.person(["admin"])];
  const replies = await inOrderBehindFence(
    { databaseUrl: api.databaseUrl, account: account.id, fence: ACCOUNT_FENCE },
    () => setRoles(one, other, []),
    () => setRoles(other, one, []),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 401]);
});

it("lets no other admin take the owner's admin role", async () => {
  const account = await newAccount(api);
  const admin = await account.person(["admin"]);
  expect((await setRoles(admin, await account.admin.call("GET /me"), [])).status).toBe(403);
});

it("does not find a person of another account", async () => {
  const admin = await (await newAccount(api)).person(["admin"]);
  const stranger = await (await newAccount(api)).person(["reviewer"]);
  expect((await setRoles(admin, stranger, ["admin"])).status).toBe(404);
  expect((await admin.call("GET /people")).items.map(({ id }) => id)).not.toContain(stranger.id);
});

it("lists everyone once, page by page, and refuses to add them twice", async () => {
  const { admin, person } = await newAccount(api);
  const { login } = await person(["reviewer"]);
  const first = await admin.call("GET /people", { query: { limit: 1 } });
  const second = await admin.call("GET /people", { query: { limit: 1, cursor: String(first.next_cursor) } });
  expect([...first.items, ...second.items].map(({ email }) => email)).toEqual([
    login.email,
    "owner@example.com",
  ]);
  expect(second.next_cursor).toBeNull();

  const again = await admin.refused("POST /people", { body: { ...login, name: "Again", roles: ["admin"] } });
  expect(again.code).toBe("conflict");
});
