import type { Provider } from "@/lib/contracts/sign-in";
import { listed } from "@/lib/domain/text/phrases";
import { readSwitch, readVariable, type Environment } from "../runtime/read-variable";
import { StartupError } from "../runtime/startup-error";

const REQUIRED = ["ISSUER", "CLIENT_ID", "CLIENT_SECRET"];
const OPTIONAL = ["NAME", "SCOPES", "GROUPS_CLAIM", "VERIFIED_CLAIM"];
const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

export interface SignInSettings {
  passwords: boolean;
  provider: Provider | null;
}

/** It is kept as written, since tokens must name it exactly. It is never quoted, as it may hold a password. */
function checkIssuer(text: string): string {
  const url = URL.parse(text);
  const secure =
    url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK_HOSTS.includes(url.hostname));
  if (secure && url.href === url.origin + url.pathname && !text.includes("/.well-known/")) return text;
  throw new StartupError(
    "OBLIGO_OIDC_ISSUER must be an https address such as https://id.example.com, with no password, query " +
      "or /.well-known/ part. Plain http is only for this machine.",
  );
}

function checkScopes(text: string): string {
  const scopes = text.split(/\s+/);
  if (scopes.includes("openid")) return scopes.join(" ");
  throw new StartupError(
    `OBLIGO_OIDC_SCOPES must include openid, with spaces between scopes, not ${JSON.stringify(text)}.`,
  );
}

function readProvider(env: Environment): Provider | null {
  const read = (name: string): string | undefined => readVariable(env, `OBLIGO_OIDC_${name}`, String);
  if (![...REQUIRED, ...OPTIONAL].some(read)) return null;
  const [issuer, clientId, clientSecret] = REQUIRED.map(read);
  if (!issuer || !clientId || !clientSecret) {
    const missing = REQUIRED.filter((name) => !read(name)).map((name) => `OBLIGO_OIDC_${name}`);
    throw new StartupError(`Single sign-on also needs ${listed(missing)}.`);
  }
  return {
    issuer: checkIssuer(issuer),
    clientId,
    clientSecret,
    name: read("NAME") ?? new URL(issuer).hostname,
    scopes: checkScopes(read("SCOPES") ?? "openid email profile"),
    groupsClaim: read("GROUPS_CLAIM") ?? "groups",
    verifiedClaim: read("VERIFIED_CLAIM") ?? "email_verified",
  };
}

export function readSignInSettings(env: Environment): SignInSettings {
  const provider = readProvider(env);
  const passwords = readSwitch(env, "OBLIGO_PASSWORD_SIGN_IN") ?? true;
  if (passwords || provider) return { passwords, provider };
  throw new StartupError(
    "With OBLIGO_PASSWORD_SIGN_IN off and no provider, nobody could sign in. " +
      "Set OBLIGO_OIDC_ISSUER, OBLIGO_OIDC_CLIENT_ID and OBLIGO_OIDC_CLIENT_SECRET.",
  );
}
