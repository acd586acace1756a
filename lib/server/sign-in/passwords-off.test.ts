import { expect, it, onTestFinished } from "vitest";
import { newAccount, unique } from "@/test/account";
import { startApi, type ApiOptions } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { OWNER } from "@/test/sign-in";
import { PROVIDER_ENV, saveMapping, signOnWith, someone } from "@/test/sign-on";
import { recoverPerson } from "../people/recover-person";
import { setupToken } from "../people/setup-link";
import { endBarredSignIns } from "./end-barred-sign-ins";

const OFF = { ...PROVIDER_ENV, OBLIGO_PASSWORD_SIGN_IN: "off" };

async function start(options: ApiOptions) {
  const api = await startApi({ sweeper: false, ...options });
  onTestFinished(api.stop);
  await endBarredSignIns(api.runtime);
  return api;
}

it("ends password sign-ins and refuses all that needs a password, until they are on again", async () => {
  const on = await start({ env: PROVIDER_ENV });
  const account = await newAccount(on);
  const person = await account.person(["reviewer"]);
  const { url } = await account.admin.call("POST /people/{id}/password-links", { params: person });
  await saveMapping(account, ["admins", ["admin"]]);
  const claims = someone(["admins"]);
  const earlier = await signOnWith(on, claims);

  const off = await start({ env: OFF, databaseUrl: on.databaseUrl });
  expect((await person.send("GET /me")).status).toBe(401);
  expect((await earlier.send("GET /me")).status).toBe(200);
  await expect(off.signIn(OWNER)).rejects.toThrow("switched off");
  const admin = await signOnWith(off, claims);
  const { password } = person.login;
  const invited = { email: `${unique()}@example.com`, name: "Invited", roles: ["reviewer" as const] };
  for (const { detail } of [
    await admin.refused("POST /password-links/redeem", {
      body: { token: new URL(url).hash.slice(1), password },
    }),
    await admin.refused("POST /people/{id}/password-links", { params: person }),
    await admin.refused("POST /people", { body: { ...invited, password } }),
    await admin.refused("PUT /me/password", { body: { current_password: password, password } }),
  ])
    expect(detail).toContain("switched off");
  expect((await admin.call("POST /people", { body: invited })).invitation).toBeNull();
  expect(await recoverPerson(off.runtime, undefined)).toMatchObject({ refusal: { code: "forbidden" } });

  const withoutProvider = await start({ databaseUrl: on.databaseUrl });
  expect((await earlier.send("GET /me")).status).toBe(401);
  await withoutProvider.signIn(OWNER);
});

it("sets up an owner who has no password", async () => {
  const api = await start({ env: OFF, owner: false });
  const body = { token: setupToken(api.runtime), email: OWNER.email, name: "The owner" };
  expect((await apiClient(api.url).send("POST /setup", { body: { ...body, ...OWNER } })).status).toBe(403);
  await apiClient(api.url).call("POST /setup", { body });
  const owner = await signOnWith(api, someone(null, OWNER.email));
  expect(await owner.call("GET /me")).toMatchObject({ owner: true, uses_password: false });
});
