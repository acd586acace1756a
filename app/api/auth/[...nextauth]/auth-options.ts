import type { AuthOptions, CookiesOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { LIMITS } from "@/lib/contracts/limits";
import type { Refusal } from "@/lib/contracts/result";
import type { SignInService } from "@/lib/contracts/sign-in";

/** Every cookie is named after the session's, so that other apps on this host cannot disturb them. */
function cookiesOf({ cookieName, publicUrl }: SignInService): Partial<CookiesOptions> {
  const options = {
    httpOnly: true,
    sameSite: "lax",
    path: "/",
    secure: publicUrl.startsWith("https:"),
  } as const;
  return {
    sessionToken: { name: cookieName, options },
    csrfToken: { name: cookieName.replace("session-token", "csrf-token"), options },
    callbackUrl: { name: cookieName.replace("session-token", "callback-url"), options },
  };
}

/** next-auth passes on whatever a JSON body held. */
function textOf(field: unknown): string {
  return typeof field === "string" ? field : "";
}

interface OneRequest {
  address: string | null;
  /** next-auth has no way to pass on why something was refused. */
  onRefusal: (refusal: Refusal) => void;
}

export function authOptions(service: SignInService, { address, onRefusal }: OneRequest): AuthOptions {
  return {
    secret: service.secret,
    session: { strategy: "jwt", maxAge: LIMITS.signInMs / 1000 },
    cookies: cookiesOf(service),
    pages: { signIn: "/sign-in", signOut: "/", error: "/sign-in" },
    providers: [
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
