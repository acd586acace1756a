import { encode } from "next-auth/jwt";
import type { Role } from "@/lib/contracts/access";
import type { Claims } from "@/lib/contracts/sign-in";
import { sessionCookieName } from "@/lib/server/access/identify";
import { signOn } from "@/lib/server/sso/sign-on";
import { unique, type TestAccount } from "./account";
import type { TestApi } from "./api";
import { apiClient } from "./api-client";

/** Nothing connects to it: these tests begin where next-auth hands over the claims. */
export const PROVIDER_ENV = {
  OBLIGO_OIDC_ISSUER: "https://id.example.com",
  OBLIGO_OIDC_CLIENT_ID: "obligo",
  OBLIGO_OIDC_CLIENT_SECRET: "only-for-these-tests",
};

/** The claims of someone new. */
export const someone = (groups: unknown = [], email = `${unique()}@example.com`) => ({
  iss: PROVIDER_ENV.OBLIGO_OIDC_ISSUER,
  sub: unique(),
  email,
  email_verified: true,
  groups,
});

/** A client of the new sign-in, or of none if there is a `failure`. */
export async function signOnWith({ runtime, url }: TestApi, idToken: Claims, account?: { id: string }) {
  const outcome = await signOn(runtime, { idToken, userinfo: {} });
  if (!outcome.ok) throw new Error(outcome.refusal.detail);
  const { signInId, failure } = { signInId: undefined, failure: undefined, ...outcome.value };
  const token = await encode({ token: { sub: signInId }, secret: runtime.secret });
  return {
    failure,
    ...apiClient(url, { cookie: `${sessionCookieName(url)}=${token}`, origin: url }, account?.id),
  };
}

/** Each row is a group of the provider's, its roles, and its groups here. */
export const saveMapping = ({ admin }: Pick<TestAccount, "admin">, ...rows: [string, Role[], string[]?][]) =>
  admin.send("PUT /sign-on/mapping", {
    body: {
      mapping: rows.map(([provider_group, roles, groups = []]) => ({ provider_group, roles, groups })),
    },
  });
