import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import type { Claims } from "@/lib/contracts/sign-in";
import { newAccount, refund, unique, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { inOrderBehindFence } from "@/test/barrier";
import { addPasskey } from "@/test/passkeys";
import { OWNER } from "@/test/sign-in";
import { PROVIDER_ENV, saveMapping, signOnWith, someone } from "@/test/sign-on";
import { recoverPerson } from "../people/recover-person";
import { ACCOUNT_FENCE } from "../store/fences";
import { unlinkPerson } from "./unlink-person";

const api = useApi({ env: PROVIDER_ENV, sweeper: false });
const signOn = (claims: Claims, account?: TestAccount) => signOnWith(api, claims, account);

/** An account with a mapping of its own two groups. */
async function mapped() {
  const account = await newAccount(api);
  const [staff, leads] = [`staff ${unique()}`, `leads ${unique()}`];
  await saveMapping(account, [staff, ["operator"]], [leads, ["reviewer", "admin"], ["finance"]]);
  const find = async ({ email }: { email: string }) =>
    (await account.admin.call("GET /people")).items.find((person) => person.email === email);
  return { account, staff, leads, find };
}

describe("linking", () => {
  it("knows a person by subject, follows their email, and signs them in for less long", async () => {
    const { staff } = await mapped();
    const claims = someone(staff);
    const { id } = await (await signOn(claims)).call("GET /me");
    const email = `${unique()}@example.com`;
    expect(await (await signOn({ ...claims, email })).call("GET /me")).toMatchObject({ id, email });
    expect(await (await signOn({ ...claims, email: OWNER.email })).call("GET /me")).toMatchObject({
      id,
      email,
    });

    const signIn = await api.runtime.prisma.signIn.findFirstOrThrow({ where: { personId: id } });
    expect(Number(signIn.expiresAt) - Number(signIn.createdAt)).toBe(LIMITS.signOnMs);
  });

  it("leaves no way in for whoever chose the password before", async () => {
    const { account, leads } = await mapped();
    const other = await newAccount(api);
    const early = await other.person(["auditor"]);
    await addPasskey(api, early);
    const { url } = await other.admin.call("POST /people/{id}/password-links", { params: early });
    const real = await signOn({ ...someone([leads], early.login.email), name: "Real" }, account);
    expect(await real.call("GET /me")).toMatchObject({ id: early.id, name: "Real", uses_password: false });

    expect((await real.call("GET /me/passkeys")).items).toEqual([]);
    expect((await early.send("GET /me")).status).toBe(401);
    await expect(api.signIn(early.login)).rejects.toThrow("wrong");
    const body = { token: new URL(url).hash.slice(1), password: early.login.password };
    expect((await apiClient(api.url).send("POST /password-links/redeem", { body })).status).toBe(404);
    expect((await other.admin.send("POST /people/{id}/password-links", { params: early })).status).toBe(403);
    expect(await recoverPerson(api.runtime, early.login.email)).toMatchObject({ ok: false });
  });

  it("leaves no trace of someone who is refused", async () => {
    const { account, staff } = await mapped();
    const known = await account.person(["reviewer"]);
    const refusals: [Claims, string][] = [
      [someone(["others"]), "not-admitted"],
      [someone(null), "groups-missing"],
      [someone([], known.login.email), "not-admitted"],
      [{ ...someone([staff]), email_verified: false }, "unverified-email"],
      [{ ...someone([staff], known.login.email), email_verified: undefined }, "unverified-email"],
      [{ ...someone([staff]), iss: "https://other.example.com" }, "wrong-issuer"],
      [{ ...someone([staff]), sub: "" }, "bad-token"],
    ];
    const everyone = () =>
      api.runtime.prisma.person.findMany({ orderBy: { id: "asc" }, include: { memberships: true } });
    const before = await everyone();
    for (const [claims, failure] of refusals) expect((await signOn(claims)).failure).toBe(failure);
    expect(await everyone()).toEqual(before);
  });

  it("moves a link to another subject only after the operator has undone it", async () => {
    const { staff, find } = await mapped();
    const [first, second] = [someone([staff]), someone([staff])];
    const person = await signOn(first);
    const { id } = await person.call("GET /me");
    expect((await signOn({ ...second, email: first.email })).failure).toBe("email-taken");

    await unlinkPerson(api.runtime, { email: first.email, newEmail: second.email });
    expect((await person.send("GET /me")).status).toBe(401);
    expect(await find(second)).toBeUndefined();
    expect(await (await signOn(second)).call("GET /me")).toMatchObject({ id });
  });

  it("makes one person of two first sign-ons at once", async () => {
    const { account, staff } = await mapped();
    const claims = someone([staff]);
    const barrier = { databaseUrl: api.databaseUrl, account: account.id, fence: ACCOUNT_FENCE };
    const both = await inOrderBehindFence(
      barrier,
      () => signOn(claims),
      () => signOn(claims),
    );
    expect(both.map(({ failure }) => failure)).toEqual([undefined, undefined]);
    expect((await account.admin.call("GET /people")).items).toHaveLength(2);
  });

  it("changes neither the owner's roles nor their password", async () => {
    const { staff, find } = await mapped();
    const before = await find(OWNER);
    expect((await signOn(someone([staff], OWNER.email))).failure).toBeUndefined();
    expect(await find(OWNER)).toEqual({ ...before, linked: true });
    await api.signIn(OWNER);
  });
});

describe("memberships", () => {
  it("follow the groups, and a lost role voids its approvals", async () => {
    const { account, staff, leads, find } = await mapped();
    const claims = someone([staff, leads]);
    const person = await signOn(claims, account);
    expect(await find(claims)).toMatchObject({
      roles: ["reviewer", "operator", "admin"],
      groups: ["finance"],
    });
    const action = await account.propose(refund(240));
    expect((await account.approve(action, person)).body.status).toBe("authorized");

    await signOn({ ...claims, groups: [staff] });
    expect(await find(claims)).toMatchObject({ roles: ["operator"], groups: [] });
    expect((await account.start(action)).body.code).toBe("obligations-unmet");
  });

  it.each([
    ["groups-missing", {}],
    ["groups-overflow", { _claim_names: { groups: "src1" } }],
  ])("end with %s, until the groups are back", async (failure, more) => {
    const { staff, find } = await mapped();
    const claims = someone([staff]);
    const earlier = await signOn(claims);
    expect((await signOn({ ...claims, groups: undefined, ...more })).failure).toBe(failure);
    expect(await find(claims)).toBeUndefined();
    expect((await earlier.send("GET /me")).status).toBe(401);
    expect((await signOn(claims)).failure).toBeUndefined();
  });

  it("replace what was given by hand, but only where there is a mapping", async () => {
    const { account, staff, find } = await mapped();
    const byHand = await newAccount(api);
    const claims = someone([staff]);
    for (const { admin } of [account, byHand])
      await admin.call("POST /people", {
        body: { email: claims.email, name: "Invited", roles: ["manager"] },
      });
    const { accounts } = await (await signOn(claims)).call("GET /me");
    expect(await find(claims)).toMatchObject({ roles: ["operator"], invited: false });
    expect(accounts.find(({ id }) => id === byHand.id)?.roles).toEqual(["manager"]);
  });

  it("keep the last admin, as that alone", async () => {
    const { account, leads } = await mapped();
    const claims = someone([leads]);
    await signOn(claims);
    const params = await account.admin.call("GET /me");
    await account.admin.call("PATCH /people/{id}", { params, body: { roles: ["auditor"] } });
    const { accounts } = await (await signOn({ ...claims, groups: [] })).call("GET /me");
    expect(accounts).toMatchObject([{ roles: ["admin"], groups: [] }]);
  });

  it("do not come back after a removal, until an admin adds the person again", async () => {
    const { account, staff } = await mapped();
    const { admin } = account;
    const claims = someone([staff]);
    const params = await (await signOn(claims)).call("GET /me");
    await admin.call("PATCH /people/{id}", { params, body: { roles: [] } });
    expect((await signOn({ ...claims, email: someone().email, email_verified: false })).failure).toBe(
      "removed",
    );
    expect((await admin.call("GET /sign-on")).removed).toMatchObject([{ email: claims.email }]);

    const added = await admin.call("POST /people", {
      body: { email: claims.email, name: "Back", roles: ["operator"] },
    });
    expect(added.invitation).toBeNull();
    expect((await signOn(claims)).failure).toBeUndefined();
    expect((await admin.call("GET /sign-on")).removed).toEqual([]);
  });
});

describe("saving a mapping", () => {
  it("takes away at once, gives at the next sign-on, and is recorded", async () => {
    const { account, staff, leads, find } = await mapped();
    const [both, onlyStaff] = [someone([staff, leads]), someone([staff])];
    for (const claims of [both, onlyStaff]) await signOn(claims);
    await saveMapping(account, [leads, ["reviewer", "manager"]]);
    expect(await find(both)).toMatchObject({ roles: ["reviewer"], groups: [] });
    expect(await find(onlyStaff)).toBeUndefined();
    await signOn(both);
    expect(await find(both)).toMatchObject({ roles: ["reviewer", "manager"] });

    const where = { accountId: account.id, type: "sign-on.mapped" };
    const events = await api.runtime.prisma.accountEvent.findMany({ where, orderBy: { seq: "asc" } });
    expect(events.map(({ data }) => JSON.parse(data).mapping.length)).toEqual([2, 1]);
  });

  it("refuses a repeated group, too many groups and a stale version", async () => {
    const { account } = await mapped();
    const repeated = await saveMapping(account, ["a", ["admin"]], ["a", ["auditor"]]);
    expect(repeated.body.detail).toBe("mapping[1].provider_group: is mapped already");
    const many = Array.from({ length: LIMITS.groups }, (_, index) => `g${index}`);
    expect((await saveMapping(account, ["a", ["admin"], many], ["b", ["admin"], ["more"]])).status).toBe(422);
    const stale = { query: { base_version: 0 }, body: { mapping: [] } };
    expect((await account.admin.refused("PUT /sign-on/mapping", stale)).code).toBe("conflict");
  });

  it("waits for a second admin where the account requires one", async () => {
    const { account, staff, leads } = await mapped();
    const second = await signOn(someone([leads]), account);
    await account.admin.call("PUT /second-admin", { body: { required: true } });
    const asked = await saveMapping(account, [staff, ["reviewer"]], [leads, ["admin"]]);
    expect(asked.body.code).toBe("awaiting-approval");
    expect((await second.call("GET /sign-on")).version).toBe(1);

    const { items } = await second.call("GET /change-requests");
    const params = { id: String(items[0]?.id) };
    await second.call("POST /change-requests/{id}/decisions", { params, body: { decision: "approve" } });
    expect((await second.call("GET /sign-on")).mapping).toMatchObject([
      { roles: ["admin"] },
      { roles: ["reviewer"] },
    ]);
  });
});
