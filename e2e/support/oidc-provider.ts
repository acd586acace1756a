import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import Provider from "oidc-provider";
import { type Claims, SIGN_ON_CALLBACK } from "@/lib/contracts/sign-in";
import { freePort } from "@/lib/server/runtime/free-port";

const CLIENT = { client_id: "obligo", client_secret: randomUUID() };
const SCOPES = "openid email profile groups";
/** The provider's own pages load a font from the internet. */
const LOGIN_PAGE = `<!doctype html><title>Provider</title><form>
  <label>User <input name="user"></label><button>Continue</button><button name="cancel" value="1">Cancel</button></form>`;

/** A real OpenID provider on loopback, for an Obligo at this address. It tells claims only at its userinfo endpoint. */
export async function startProvider(obligoUrl: string) {
  const port = await freePort();
  // Another site than 127.0.0.1, so that the browser treats cookies as it does with a real provider.
  const issuer = `http://localhost:${port}`;
  const users = new Map<string, Claims>();
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [obligoUrl + SIGN_ON_CALLBACK] }],
    claims: { email: ["email", "email_verified"], profile: ["name"], groups: ["groups"] },
    findAccount: (_: unknown, sub: string) => ({
      accountId: sub,
      claims: () => ({ ...users.get(sub), sub }),
    }),
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    jwks: {
      keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })],
    },
    cookies: { keys: [randomUUID()] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });

  async function interact(request: IncomingMessage, response: ServerResponse) {
    const query = new URL(String(request.url), issuer).searchParams;
    const accountId = query.get("user");
    if (accountId === null) return response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
    if (query.has("cancel"))
      return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope(SCOPES);
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const answer = provider.callback();
  const server = createServer((request, response) => {
    void (request.url?.startsWith("/interaction/") ? interact : answer)(request, response);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");

  return {
    /** Claims by subject, which is what the login page asks for. */
    users,
    env: {
      OBLIGO_OIDC_ISSUER: issuer,
      OBLIGO_OIDC_CLIENT_ID: CLIENT.client_id,
      OBLIGO_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OBLIGO_OIDC_NAME: "Staff ID",
      OBLIGO_OIDC_SCOPES: SCOPES,
    },
    stop: () => server.close().closeAllConnections(),
  };
}
