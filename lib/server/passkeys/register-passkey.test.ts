import { beforeAll, expect, it } from "vitest";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { newAccount, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { FLAGS, newAuthenticator } from "@/test/authenticator";
import { addPasskey, beginRegistration, passkeyEvents, passkeyOrigin } from "@/test/passkeys";
import { listOwnPasskeys } from "./list-passkeys";
import { challengeRegistration } from "./register-passkey";
import { removePasskeysByEmail } from "./remove-lost-passkeys";

const api = useApi({ sweeper: false });
let shop: TestAccount;
beforeAll(async () => void (shop = await newAccount(api)));

const newDevice = (options?) => newAuthenticator(passkeyOrigin(api), options);
const register = (person, body) => person.send("POST /me/passkeys", { body: { name: "Phone", ...body } });
const listed = async (person) => (await person.call("GET /me/passkeys")).items;
const eventsOf = async ({ id }, account = shop.id) =>
  (await passkeyEvents(api, account)).filter(({ data }) => data.person === id);

it("adds, renames and removes a passkey, and tells each of the person's accounts", async () => {
  const [person, second] = [await shop.person(["reviewer"]), await newAccount(api)];
  await second.admin.call("POST /people", {
    body: { email: person.login.email, name: "Same", roles: ["auditor"] },
  });
  const device = await addPasskey(api, person);
  const params = { id: device.id };
  await person.call("PATCH /me/passkeys/{id}", { params, body: { name: "Desk key" } });
  expect(await listed(person)).toMatchObject([{ name: "Desk key", rp_id: "localhost", usable: true }]);
  expect(
    (await shop.admin.refused("PATCH /me/passkeys/{id}", { params, body: { name: "Mine" } })).status,
  ).toBe(404);

  // Even one that they have left.
  await second.admin.call("PATCH /people/{id}", { params: person, body: { roles: [] } });
  Object.assign(person, apiClient(api.url, await api.signIn(person.login), shop.id));
  const { nonce, existing } = await person.call("POST /me/passkeys/{id}/challenges", {
    params,
    body: { password: person.login.password },
  });
  const remove = (body) => person.send("POST /me/passkeys/{id}/removal", { params, body });
  expect((await remove({ nonce })).body.code).toBe("passkey-required");
  const proof = { nonce, existing: device.get(existing!) };
  expect([(await remove(proof)).status, (await remove(proof)).status]).toEqual([200, 200]);

  expect(await listed(person)).toEqual([]);
  const data = { passkey: device.id, public_key: device.public_key };
  for (const { id } of [shop, second])
    expect(await eventsOf(person, id)).toMatchObject([
      { type: "passkey.registered", data },
      { type: "passkey.removed", data },
    ]);
});

it("asks for the password, or of a person without one for a fresh sign-in", async () => {
  const person = await shop.person(["reviewer"]);
  const begin = (password?: string) => person.send("POST /me/passkeys/challenges", { body: { password } });
  expect((await begin()).body.detail).toBe("password: is required");
  expect((await begin("not-the-password")).body.detail).toBe("password: is wrong");

  const { prisma } = api.runtime;
  await prisma.person.update({ where: { id: person.id }, data: { passwordHash: null } });
  expect((await begin()).status).toBe(200);
  const createdAt = new Date(Date.now() - 2 * PASSKEY_LIMITS.freshSignInMs);
  await prisma.signIn.updateMany({ where: { personId: person.id }, data: { createdAt } });
  expect((await begin()).body.detail).toMatch(/Sign out and in again/);
});

it("refuses a credential with any one field wrong, and takes a repeat of a right one", async () => {
  const [person, device] = [await shop.person(["reviewer"]), newDevice()];
  const { nonce, creation } = await beginRegistration(person);
  const wrong = [
    ...[
      { origin: api.url },
      { rpId: "example.com" },
      { type: "webauthn.get" },
      { challenge: "AAAA" },
      { flags: FLAGS.present },
    ].map((faults) => device.create(creation, faults)),
    { ...device.create(creation), credential_id: "AAAA" },
    { ...device.create(creation), attestation_object: "AAAA" },
  ];
  for (const credential of wrong)
    expect((await register(person, { nonce, credential })).body.code).toBe("passkey-required");

  // An attestation is not looked at, so this one's missing certificates do not matter.
  const body = { nonce, credential: device.create(creation, {}, "packed") };
  const elsewhere = apiClient(api.url, await api.signIn(person.login));
  expect((await register(elsewhere, body)).body.detail).toMatch(/not for this/);
  const [first, again] = [await register(person, body), await register(person, body)];
  expect([first.status, again.body.id]).toEqual([201, first.body.id]);
  expect(await eventsOf(person)).toHaveLength(1);

  const other = await shop.person(["reviewer"]);
  const theirs = await beginRegistration(other);
  const credential = newDevice({ id: Buffer.from(device.credential_id, "base64url") }).create(
    theirs.creation,
  );
  expect((await register(other, { nonce: theirs.nonce, credential })).body.code).toBe("conflict");
});

it("asks a passkey that the person has before another is added, once for each, up to the limit", async () => {
  const person = await shop.person(["reviewer"]);
  const first = await addPasskey(api, person, { counts: false });
  const { nonce, existing, creation } = await beginRegistration(person);
  const add = (answer?) =>
    register(person, { nonce, existing: answer, credential: newDevice().create(creation) });
  expect((await add()).body.detail).toMatch(/passkey that you already have/);
  expect((await add(newDevice().get(existing!))).body.detail).toMatch(/not one of your passkeys/);
  expect((await add(first.get(creation))).body.detail).toMatch(/something else/);
  const replies = await Promise.all([add(first.get(existing!)), add(first.get(existing!))]);
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 403]);

  const row = await api.runtime.prisma.passkey.findUniqueOrThrow({ where: { id: first.id } });
  await api.runtime.prisma.passkey.createMany({
    data: Array.from({ length: PASSKEY_LIMITS.perPerson - 2 }, (_, n) => ({
      ...row,
      id: `pky_${n}`,
      credentialId: `c${n}`,
    })),
  });
  await expect(beginRegistration(person)).rejects.toThrow(/at most 10 passkeys/);
});

it("lets a person start again after the address has changed, and says what is wrong with an address", async () => {
  const person = await shop.person(["reviewer"]);
  await addPasskey(api, person);
  const at = (publicUrl: string) => ({ ...api.runtime, publicUrl });
  const signIn = await api.runtime.prisma.signIn.findFirstOrThrow({ where: { personId: person.id } });
  const signedIn = { id: person.id, name: "", owner: false, signInId: signIn.id };
  const moved = at("https://obligo.example.com");
  expect((await listOwnPasskeys(moved, signedIn)).items).toMatchObject([
    { rp_id: "localhost", usable: false },
  ]);
  expect(await challengeRegistration(moved, signedIn, person.login)).toMatchObject({
    value: { existing: null, creation: { rp: { id: "obligo.example.com" } } },
  });
  for (const url of ["https://192.0.2.1", "https://[2001:db8::1]", "http://obligo.example.com"])
    expect(await listOwnPasskeys(at(url), signedIn)).toMatchObject({
      origin: null,
      obstacle: expect.stringContaining("set OBLIGO_URL"),
    });
  expect((await listOwnPasskeys(at("http://[::1]:4280"), signedIn)).origin).toBe("http://localhost:4280");
});

it("lets an admin of all of a person's accounts remove their lost passkeys, but never their own", async () => {
  const [admin, person, second] = [
    await shop.person(["admin"]),
    await shop.person(["reviewer"]),
    await newAccount(api),
  ];
  for (const each of [admin, person]) await addPasskey(api, each);
  const remove = (params, by = admin) => by.send("DELETE /people/{id}/passkeys", { params });
  expect((await remove(admin)).body.detail).toMatch(/Another admin/);
  expect((await remove(await shop.admin.call("GET /me"))).body.detail).toMatch(/--remove-passkeys/);
  expect((await remove(person)).body.items).toHaveLength(1);
  expect((await eventsOf(person)).at(-1)).toMatchObject({ type: "passkey.removed", by: { id: admin.id } });

  await addPasskey(api, person);
  await second.admin.call("POST /people", {
    body: { email: person.login.email, name: "Same", roles: ["reviewer"] },
  });
  expect((await remove(person)).body.detail).toMatch(/Ask the owner/);
  await removePasskeysByEmail(api.runtime, person.login.email);
  expect((await admin.call("GET /people/{id}/passkeys", { params: person })).items).toEqual([]);
});
