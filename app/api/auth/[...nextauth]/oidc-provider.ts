import type { OAuthConfig } from "next-auth/providers/oauth";
import { PROVIDER_ID, type Provider, type SignInService, type SignOnFailure } from "@/lib/contracts/sign-in";
import { needsUserinfo } from "@/lib/domain/sso/read-claims";

const TIMEOUT_MS = 10_000;

/** openid-client's errors: an OPError is the provider's own refusal, and an RPError a check that failed here. */
function failureOfExchange(error: unknown): SignOnFailure {
  if (!(error instanceof Error) || error.message.includes("timed out")) return "unreachable";
  if ("error" in error) {
    if (error.error === "invalid_client" || error.error === "unauthorized_client") return "client-refused";
    return error.error === "invalid_grant" ? "expired" : "provider-error";
  }
  return "code" in error ? "unreachable" : "bad-token";
}

/** next-auth reports every failure as "OAuthCallback", so each step tells `onFailure` its own before it throws. */
export function oidcProvider(
  service: SignInService,
  provider: Provider,
  onFailure: (failure: SignOnFailure) => void,
): OAuthConfig<{ sub: string }> {
  function fail(failure: SignOnFailure, cause: unknown = new Error(failure)): never {
    onFailure(failure);
    throw cause;
  }

  return {
    id: PROVIDER_ID,
    type: "oauth",
    name: provider.name,
    wellKnown: `${provider.issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
    clientId: provider.clientId,
    clientSecret: provider.clientSecret,
    httpOptions: { timeout: TIMEOUT_MS },
    authorization: { params: { scope: provider.scopes } },
    checks: ["pkce", "state", "nonce"],
    token: {
      async request({ client, params, checks, provider: { callbackUrl } }) {
        // Another tab has begun a sign-on since.
        if (params.state !== checks.state) fail("expired");
        // Without the response type, an ID token in the address would do in place of a code, and so of PKCE.
        const tokens = await client
          .callback(callbackUrl, params, { ...checks, response_type: "code" })
          .catch((error: unknown) => fail(failureOfExchange(error), error));
        const idToken = tokens.claims();
        const asks =
          client.issuer.metadata.userinfo_endpoint !== undefined && needsUserinfo(idToken, provider);
        const userinfo = asks
          ? await client.userinfo(tokens).catch((error: unknown) => fail("no-userinfo", error))
          : {};

        const outcome = await service.signOn({ idToken, userinfo });
        if (!outcome.ok) return fail("server-error");
        // The provider's tokens go no further.
        return "failure" in outcome.value ? fail(outcome.value.failure) : { tokens: outcome.value };
      },
    },
    // This becomes the cookie's `sub`, which is the id of a sign-in and never the provider's subject.
    userinfo: { request: ({ tokens }) => ({ sub: String(tokens.signInId) }) },
    profile: ({ sub }) => ({ id: sub }),
  };
}
