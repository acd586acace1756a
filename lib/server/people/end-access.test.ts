import { expect, it, onTestFinished } from "vitest";
import { newAccount, refund } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { apiClient, type ApiClient } from "@/test/api-client";
import { inOrderBehindFence } from "@/test/barrier";
import { ACCOUNT_FENCE } from "../store/fences";

const api = useApi({ sweeper: false });

const remove = (by: ApiClient, params: { id: string }) =>
  by.send("PATCH /people/{id}", { params, body: { roles: [] } });

it("ends a removed person's sign-ins and keys at once, on another server that has them cached", async () => {
  const other = await startApi({ databaseUrl: api.databaseUrl, sweeper: false });
  onTestFinished(other.stop);
  const account = await newAccount(api);
  const person = await account.person(["reviewer"]);
  const key = await account.key("their-bot", "agent", person.id);
  const signIns = [await other.signIn(person.login), key.headers, account.agent.headers];
  const statuses = () =>
    Promise.all(
      signIns.map(async (headers) => (await apiClient(other.url, headers).send("GET /actions")).status),
    );
  expect(await statuses()).toEqual([200, 200, 200]);

  await remove(account.admin, person);
  expect(await statuses()).toEqual([401, 401, 200]);
  await account.admin.call("POST /people", {
    body: { email: person.login.email, name: "Back", roles: ["reviewer"] },
  });
  expect(await statuses()).toEqual([401, 401, 200]);
});

it("stops a start by their key that had read the old state", async () => {
  const account = await newAccount(api, { default: "allow" });
  const person = await account.person(["reviewer"]);
  const key = await account.key("their-bot", "agent", person.id);
  const action = await account.propose(refund(1), {}, key);
  const replies = await inOrderBehindFence(
    { databaseUrl: api.databaseUrl, account: account.id, fence: ACCOUNT_FENCE },
    () => remove(account.admin, person),
    () => account.start(action, "attempt-1", key),
  );
  expect(replies.map(({ status }) => status)).toEqual([200, 401]);
});

it("leaves signed in whoever leaves by choice", async () => {
  const admin = await (await newAccount(api)).person(["admin"]);
  await remove(admin, admin);
  expect((await admin.call("GET /me")).accounts).toEqual([]);
});
