import { describe, expect, it } from "vitest";
import { newAccount, type TestAccount, unique } from "@/test/account";
import { useApi } from "@/test/api";
import { type ApiClient, apiClient } from "@/test/api-client";
import { OWNER } from "@/test/sign-in";
import { allBeforeAnyWrites } from "@/test/table-barrier";

const api = useApi();
const PASSWORD = "chosen-with-a-link";

const tokenOf = (link: { url: string } | null) => new URL(link?.url ?? "").hash.slice(1);
const redeem = (link: { url: string } | null, password = PASSWORD) =>
  apiClient(api.url).send("POST /password-links/redeem", { body: { token: tokenOf(link), password } });
const invite = (by: ApiClient, email = `${unique()}@example.com`, password?: string) =>
  by.call("POST /people", { body: { email, name: "Invited", roles: ["reviewer"], password } });
const linkFor = ({ id }: { id: string }, by: ApiClient) =>
  by.send("POST /people/{id}/password-links", { params: { id } });
const remove = ({ id }: { id: string }, { admin }: TestAccount) =>
  admin.call("PATCH /people/{id}", { params: { id }, body: { roles: [] } });

describe("a link", () => {
  it("lets an invited person in, once", async () => {
    const { email, invitation } = await invite((await newAccount(api)).admin);
    await expect(api.signIn({ email, password: "" })).rejects.toThrow("wrong");
    expect((await redeem(invitation, "short")).status).toBe(422);

    expect((await redeem(invitation)).body).toEqual({ email, name: "Invited", invited: true });
    expect((await redeem(invitation, "a-second-password")).status).toBe(404);
    await api.signIn({ email, password: PASSWORD });
  });

  it("sets one password when it is used twice at once", async () => {
    const { email, invitation } = await invite((await newAccount(api)).admin);
    const passwords = ["the-first-password", "the-second-password"];
    const uses = passwords.map((password) => () => redeem(invitation, password));
    const statuses = (await allBeforeAnyWrites(api.databaseUrl, "people", uses)).map(({ status }) => status);

    expect(statuses.toSorted()).toEqual([200, 404]);
    await api.signIn({ email, password: String(passwords[statuses.indexOf(200)]) });
  });

  it("lasts a week as an invitation and a day as a reset, and is dead after that", async () => {
    const account = await newAccount(api);
    const { id, invitation } = await invite(account.admin);
    const reset = await linkFor(await account.person(["reviewer"]), account.admin);
    const daysLeft = (at = "") => Math.round((Date.parse(at) - Date.now()) / 86_400_000);
    expect([daysLeft(invitation?.expires_at), daysLeft(reset.body.expires_at)]).toEqual([7, 1]);

    await api.runtime.pool.query(
      "UPDATE password_links SET expires_at = now() - interval '1s' WHERE person_id = $1",
      [id],
    );
    expect((await redeem(invitation)).status).toBe(404);
  });

  it("replaces earlier ones, and ends the old password and sign-ins only when it is used", async () => {
    const account = await newAccount(api);
    const person = await account.person(["reviewer"]);
    const earlier = await linkFor(person, account.admin);
    const later = await linkFor(person, account.admin);
    expect((await redeem(earlier.body)).status).toBe(404);
    expect((await person.send("GET /me")).status).toBe(200);

    expect((await redeem(later.body)).status).toBe(200);
    expect((await person.send("GET /me")).status).toBe(401);
    await expect(api.signIn(person.login)).rejects.toThrow("wrong");
  });

  it("is withdrawn with the person", async () => {
    const account = await newAccount(api);
    const person = await invite(account.admin);
    await remove(person, account);
    expect((await redeem(person.invitation)).status).toBe(404);
  });

  it("is stored only as a hash", async () => {
    const { id, invitation } = await invite((await newAccount(api)).admin);
    const rows = await api.runtime.prisma.passwordLink.findMany({ where: { personId: id } });
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).not.toContain(tokenOf(invitation));
  });
});

describe("an admin of one account", () => {
  async function twoAccounts() {
    const [ours, theirs] = [await newAccount(api), await newAccount(api)];
    return { ours, theirs, admin: await ours.person(["admin"]) };
  }

  it("makes links for its people, which a reviewer cannot", async () => {
    const { ours, admin } = await twoAccounts();
    const reviewer = await ours.person(["reviewer"]);
    expect((await linkFor(admin, reviewer)).status).toBe(403);
    expect((await redeem((await linkFor(reviewer, admin)).body)).status).toBe(200);
  });

  it("gets no link for the owner", async () => {
    const { ours, admin } = await twoAccounts();
    const refused = await linkFor(await ours.admin.call("GET /me"), admin);
    expect(refused).toMatchObject({
      status: 403,
      body: { detail: expect.stringContaining("reset-password") },
    });
    await api.signIn(OWNER);
  });

  it("gets neither link nor password of another account's person by adding them", async () => {
    const { ours, theirs, admin } = await twoAccounts();
    const person = await theirs.person(["admin"]);
    expect((await linkFor(person, admin)).status).toBe(404);

    const { email } = person.login;
    expect(await invite(admin, email.toUpperCase(), PASSWORD)).toMatchObject({
      id: person.id,
      known: true,
      invitation: null,
    });
    await expect(api.signIn({ email, password: PASSWORD })).rejects.toThrow("wrong");
    expect((await linkFor(person, admin)).status).toBe(403);
    expect((await linkFor(person, ours.admin)).status).toBe(200);
  });

  it("cannot answer another account's open invitation", async () => {
    const { theirs, admin } = await twoAccounts();
    const { email, invitation } = await invite(theirs.admin);
    expect(await invite(admin, email, PASSWORD)).toMatchObject({ invited: true, invitation: null });
    await expect(api.signIn({ email, password: PASSWORD })).rejects.toThrow("wrong");
    expect((await redeem(invitation)).status).toBe(200);
  });

  it("cannot use a kept link once its person has joined another account", async () => {
    const { theirs, admin } = await twoAccounts();
    const { email, invitation } = await invite(admin);
    await invite(theirs.admin, email);
    expect((await redeem(invitation)).status).toBe(403);
  });

  it("cannot use a kept link after being removed", async () => {
    const { ours, admin } = await twoAccounts();
    const link = await linkFor(await ours.person(["reviewer"]), admin);
    await remove(admin, ours);
    expect((await redeem(link.body)).status).toBe(403);
  });
});
