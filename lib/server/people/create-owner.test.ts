import { expect, it, onTestFinished } from "vitest";
import { startApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { OWNER } from "@/test/sign-in";
import { allBeforeAnyWrites } from "@/test/table-barrier";
import { ensureOwner } from "./ensure-owner";
import { setupLink } from "./setup-link";

async function beforeSetup() {
  const api = await startApi({ owner: false });
  onTestFinished(api.stop);
  const token = new URL(String(await setupLink(api.runtime))).hash.slice(1);
  const anyone = apiClient(api.url);
  const setUp = (more = {}) =>
    anyone.send("POST /setup", { body: { ...OWNER, name: "Owner", token, ...more } });
  return { api, anyone, setUp };
}

it("creates the owner only with the link's token, and only once", async () => {
  const { api, anyone, setUp } = await beforeSetup();
  expect((await setUp({ token: "another" })).status).toBe(403);
  expect((await setUp({ password: "too short" })).status).toBe(422);
  expect(await anyone.call("GET /setup")).toEqual({ needed: true });

  expect(await setUp({ account: { id: "shop", name: "Shop" } })).toMatchObject({
    status: 201,
    body: {
      owner: true,
      accounts: [{ id: "shop", roles: ["reviewer", "operator", "manager", "admin", "auditor"] }],
    },
  });
  expect((await setUp({ email: "second@example.com" })).status).toBe(409);
  expect(await anyone.call("GET /setup")).toEqual({ needed: false });
  expect(await setupLink(api.runtime)).toBeNull();
});

it("lets one of several racing set-ups win, and keeps nothing of the others", async () => {
  const { api, setUp } = await beforeSetup();
  const racers = ["a", "b", "c"].map(
    (id) => () => setUp({ email: `${id}@example.com`, account: { id, name: id } }),
  );
  const replies = await allBeforeAnyWrites(api.databaseUrl, "people", racers);

  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  expect([await api.runtime.prisma.person.count(), await api.runtime.prisma.account.count()]).toEqual([1, 1]);
});

it("never changes an existing owner from the server's variables", async () => {
  const { api, setUp } = await beforeSetup();
  await setUp();
  const other = { ...OWNER, password: "a-different-password" };
  expect(await ensureOwner(api.runtime, other)).toEqual({ ok: true, value: { created: false } });
  await expect(api.signIn(other)).rejects.toThrow("wrong");
});
