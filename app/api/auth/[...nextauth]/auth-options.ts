import type { AuthOptions, CookieOption, CookiesOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { returnUrl } from "@/components/doors/return-url";
import { LIMITS } from "@/lib/contracts/limits";
import type { Refusal } from "@/lib/contracts/result";
import type { SignInService, SignOnFailure } from "@/lib/contracts/sign-in";
import { oidcProvider } from "./oidc-provider";

/** Every cookie is named after the session's, so that other apps on this host cannot disturb them. */
export function cookiesOf({ cookieName, publicUrl }: SignInService): CookiesOptions {
  const options = {
    httpOnly: true,
    sameSite: "lax",
    path: "/",
    secure: publicUrl.startsWith("https:"),
  } as const;
  const cookie = (name: string): CookieOption => ({
    name: cookieName.replace("session-token", name),
    options,
  });
  return {
    sessionToken: { name: cookieName, options },
    csrfToken: cookie("csrf-token"),
    callbackUrl: cookie("callback-url"),
    pkceCodeVerifier: cookie("pkce"),
    state: cookie("state"),
    nonce: cookie("nonce"),
  };
}

/** Where to go afterwards. next-auth asks first about a path, and then again about the whole URL that it kept. */
export function ownUrl(wanted: string, { publicUrl }: SignInService): string {
  return returnUrl(wanted.startsWith(`${publicUrl}/`) ? wanted.slice(publicUrl.length) : wanted, publicUrl);
}

/** next-auth passes on whatever a JSON body held. */
function textOf(field: unknown): string {
  return typeof field === "string" ? field : "";
}

interface OneRequest {
  address: string | null;
  /** next-auth has no way to pass on why something was refused. */
  onRefusal: (refusal: Refusal) => void;
  onFailure: (failure: SignOnFailure) => void;
}

export function authOptions(
  service: SignInService,
  { address, onRefusal, onFailure }: OneRequest,
): AuthOptions {
  return {
    secret: service.secret,
    session: { strategy: "jwt", maxAge: LIMITS.signInMs / 1000 },
    cookies: cookiesOf(service),
    pages: { signIn: "/sign-in", signOut: "/", error: "/sign-in" },
    // Only the message: the rest may hold tokens and claims.
    logger: {
      error: (code, detail) => service.warn(code, (detail instanceof Error ? detail : detail.error).message),
    },
    providers: [
      ...(service.provider ? [oidcProvider(service, service.provider, onFailure)] : []),
      Credentials({
        credentials: { email: { type: "email" }, password: { type: "password" } },
        async authorize(fields) {
          const attempt = { email: textOf(fields?.email), password: textOf(fields?.password), address };
          const signedIn = await service.signIn(attempt);
          if (signedIn.ok) return { id: signedIn.value };
          onRefusal(signedIn.refusal);
          return null;
        },
      }),
    ],
    callbacks: {
      redirect: ({ url }) => ownUrl(url, service),
      jwt: ({ token }) => ({ sub: token.sub }),
      async session({ session, token }) {
        const holder = await service.holderOf(token.sub ?? "");
        if (!holder.ok) onRefusal(holder.refusal);
        return { expires: session.expires, user: holder.ok ? holder.value : undefined };
      },
    },
    events: {
      async signOut({ token }) {
        const signedOut = await service.signOut(token.sub ?? "");
        if (!signedOut.ok) onRefusal(signedOut.refusal);
      },
    },
  };
}
