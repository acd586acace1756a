import { describe, expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { newAccount, unique } from "@/test/account";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import type { Login } from "@/test/sign-in";
import { allBeforeAnyWrites } from "@/test/table-barrier";
import { identifySignIn } from "../access/identify";
import { closeSignIn } from "./close-sign-in";
import { networkOf } from "./network-of";
import { signIn } from "./sign-in";

const api = useApi();

const newPerson = async () => (await newAccount(api)).person(["reviewer"]);
const wrong = ({ email }: { email: string }) => ({ email, password: "not-the-password" });

async function attempt(login: Login, address: string | null = null) {
  const result = await signIn(api.runtime, { ...login, address });
  return result.ok ? "signed-in" : result.refusal.code;
}

async function fail(login: { email: string }, times: number, address?: string) {
  for (let count = 0; count < times; count++)
    expect(await attempt(wrong(login), address)).toBe("unauthenticated");
}

describe("the sign-in limit", () => {
  it("counts only failures", async () => {
    const { login } = await newPerson();
    const tries = Array.from({ length: LIMITS.failuresPerEmail * 2 }, () => attempt(login));
    expect(new Set(await Promise.all(tries))).toEqual(new Set(["signed-in"]));
  });

  it("refuses even the right password until the failures have aged, and bars nobody else", async () => {
    const [{ login }, other] = [await newPerson(), await newPerson()];
    await fail({ email: ` ${login.email.toUpperCase()}` }, LIMITS.failuresPerEmail);
    expect(await signIn(api.runtime, { ...login, address: null })).toMatchObject({
      refusal: { code: "rate-limited", retryAfterSeconds: expect.any(Number) },
    });
    expect(await attempt(other.login)).toBe("signed-in");

    await api.runtime.pool.query("UPDATE sign_in_failures SET at = at - interval '15 minutes 1 second'");
    expect(await attempt(login)).toBe("signed-in");
  });

  it("answers no more parallel guesses than it has left", async () => {
    const { login } = await newPerson();
    await fail(login, LIMITS.failuresPerEmail - 1);
    const guesses = Array.from({ length: 4 }, () => () => attempt(wrong(login)));
    const answers = await allBeforeAnyWrites(api.databaseUrl, "sign_in_failures", guesses);
    expect(answers.sort()).toEqual(["rate-limited", "rate-limited", "rate-limited", "unauthenticated"]);
  });

  it("treats an unknown email as it does a known one", async () => {
    const nobody = { email: `${unique()}@example.com` };
    await fail(nobody, LIMITS.failuresPerEmail);
    expect(await attempt(wrong(nobody))).toBe("rate-limited");
  });

  it("also counts one address's failures across emails", async () => {
    const { login } = await newPerson();
    for (let count = 0; count < LIMITS.failuresPerAddress; count++)
      await fail({ email: `${unique()}@example.com` }, 1, "192.0.2.1");
    expect([await attempt(login, "192.0.2.1"), await attempt(login, "192.0.2.2")]).toEqual([
      "rate-limited",
      "signed-in",
    ]);
  });

  it.each([
    ["::ffff:192.0.2.1", "192.0.2.1"],
    ["2001:db8:0:1:a:b:c:d", "2001:db8:0:1::/64"],
    ["2001:0DB8::1", "2001:db8:0:0::/64"],
  ])("counts %s as %s", (address, network) => {
    expect(networkOf(address)).toBe(network);
  });

  it("covers the current password of a password change", async () => {
    const person = await newPerson();
    await fail(person.login, LIMITS.failuresPerEmail - 1);
    const body = { current_password: "not-the-password", password: "a-brand-new-password" };
    expect((await person.send("PUT /me/password", { body })).status).toBe(422);
    const limited = await person.send("PUT /me/password", { body });
    expect([limited.status, limited.headers.has("retry-after")]).toEqual([429, true]);
  });
});

describe("a sign-in", () => {
  async function signedInTwice() {
    const here = await newPerson();
    const elsewhere = apiClient(api.url, await api.signIn(here.login));
    const statuses = async () => [
      (await here.send("GET /me")).status,
      (await elsewhere.send("GET /me")).status,
    ];
    expect(await statuses()).toEqual([200, 200]);
    return { here, statuses };
  }

  it("ends with signing out, though its cookie still decodes", async () => {
    const { here, statuses } = await signedInTwice();
    await closeSignIn(
      api.runtime,
      String(await identifySignIn(api.runtime, String(here.headers.cookie?.split("=")[1]))),
    );
    expect(await statuses()).toEqual([401, 200]);
  });

  it("ends when the password is changed elsewhere", async () => {
    const { here, statuses } = await signedInTwice();
    const password = "a-brand-new-password";
    await here.call("PUT /me/password", { body: { current_password: here.login.password, password } });
    expect(await statuses()).toEqual([200, 401]);
    expect([await attempt(here.login), await attempt({ ...here.login, password })]).toEqual([
      "unauthenticated",
      "signed-in",
    ]);
  });

  it("ends when it expires", async () => {
    const { here, statuses } = await signedInTwice();
    await api.runtime.pool.query(
      "UPDATE sign_ins SET expires_at = now() - interval '1s' WHERE person_id = $1",
      [here.id],
    );
    expect(await statuses()).toEqual([401, 401]);
  });
});

it("stores a password as argon2id, and takes it however its accents are encoded", async () => {
  const login = { email: `${unique()}@example.com`, password: "crème brûlée à deux" };
  const { admin } = await newAccount(api);
  const { id } = await admin.call("POST /people", { body: { ...login, name: "Cook", roles: ["reviewer"] } });
  const { passwordHash } = await api.runtime.prisma.person.findUniqueOrThrow({ where: { id } });
  expect(passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(await attempt({ ...login, password: login.password.normalize("NFD") })).toBe("signed-in");
});
