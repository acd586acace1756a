import { isJsonObject } from "@/lib/contracts/json";
import { ok, refuse, type Result } from "@/lib/contracts/result";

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

/** next-auth's own client would report an outage or the sign-in limit as a wrong password. */
export async function signIn(login: Login): Promise<Result<null>> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const csrfToken = textIn(await (await fetch("/api/auth/csrf", { signal })).json(), "csrfToken");
    const body = new URLSearchParams({ ...login, csrfToken, json: "true" });
    const response = await fetch("/api/auth/callback/credentials", { method: "POST", body, signal });
    const reply: unknown = await response.json();
    if (!response.ok) return refuse("unauthenticated", textIn(reply, "detail"));
    // Without its CSRF cookie, next-auth answers 200 and signs nobody in.
    if (new URL(textIn(reply, "url")).searchParams.has("csrf"))
      return refuse(
        "forbidden",
        "This browser did not keep Obligo's cookie. Allow cookies, and use the address that Obligo printed.",
      );
    return ok(null);
  } catch {
    return refuse("unavailable", "Obligo did not answer. Check your connection and try again.");
  }
}

/** Follows the setting of a password. If signing in fails, the sign-in page can say why and try again. */
export async function enterWith(login: Login, path: string): Promise<void> {
  const signedIn = await signIn(login);
  // Replacing the page takes the link's token out of the history.
  location.replace(signedIn.ok ? path : "/sign-in?password=set");
}
