import { isJsonObject } from "@/lib/contracts/json";
import { mapResult, ok, refuse, type Result } from "@/lib/contracts/result";
import { PROVIDER_ID } from "@/lib/contracts/sign-in";
import { failuresOf } from "./sign-on-failures";

const TIMEOUT_MS = 30_000;

interface Login {
  email: string;
  password: string;
}

function textIn(reply: unknown, field: string): string {
  const text = isJsonObject(reply) && reply[field];
  if (typeof text !== "string") throw new Error(`The reply has no ${field}`);
  return text;
}

/** Gives where next-auth says to go. Its own client would report an outage or the sign-in limit as a wrong password. */
async function post(path: string, fields: Record<string, string>): Promise<Result<URL>> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const csrfToken = textIn(await (await fetch("/api/auth/csrf", { signal })).json(), "csrfToken");
    const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
    const response = await fetch(`/api/auth/${path}`, { method: "POST", body, signal });
    const reply: unknown = await response.json();
    if (!response.ok) return refuse("unauthenticated", textIn(reply, "detail"));
    const url = new URL(textIn(reply, "url"));
    // Without its CSRF cookie, next-auth answers 200 and signs nobody in.
    if (url.searchParams.has("csrf"))
      return refuse(
        "forbidden",
        "This browser did not keep Obligo's cookie. Allow cookies, and use the address that Obligo printed.",
      );
    return ok(url);
  } catch {
    return refuse("unavailable", "Obligo did not answer. Check your connection and try again.");
  }
}

export async function signIn(login: Login): Promise<Result<null>> {
  return mapResult(await post("callback/credentials", { ...login }), () => null);
}

/** Gives the provider's page to go to. */
export async function beginSignOn(provider: string, next: string | null): Promise<Result<URL>> {
  const url = await post(`signin/${PROVIDER_ID}`, { callbackUrl: next ?? "/" });
  const failed = url.ok && url.value.pathname === "/api/auth/error";
  return failed ? refuse("unavailable", failuresOf(provider).unreachable) : url;
}

/** Follows the setting of a password. If signing in fails, the sign-in page can say why and try again. */
export async function enterWith(login: Login, path: string): Promise<void> {
  const signedIn = await signIn(login);
  // Replacing the page takes the link's token out of the history.
  location.replace(signedIn.ok ? path : "/sign-in?password=set");
}
