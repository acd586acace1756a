import type { NextRequest } from "next/server";
import type { SignInService, SignOnFailure } from "@/lib/contracts/sign-in";
import { cookiesOf, ownUrl } from "./auth-options";

/** For a failure that came before any step of ours ran. */
function earlyFailure(request: NextRequest, service: SignInService): SignOnFailure {
  const said = request.nextUrl.searchParams.get("error");
  if (said) return said === "access_denied" ? "denied" : "provider-error";
  const { state, nonce, pkceCodeVerifier } = cookiesOf(service);
  return [state, nonce, pkceCodeVerifier].every(({ name }) => request.cookies.has(name))
    ? "unreachable"
    : "expired";
}

/** next-auth's reply to the provider's redirect if it signed someone in, and otherwise the sign-in page, with why. */
export function signOnReply(
  request: NextRequest,
  service: SignInService,
  { reply, failure }: { reply: Response; failure: SignOnFailure | undefined },
): Response {
  if (reply.headers.getSetCookie().some((cookie) => cookie.startsWith(`${service.cookieName}=`)))
    return reply;
  const wanted = request.cookies.get(cookiesOf(service).callbackUrl.name)?.value ?? "/";
  const { pathname, search } = new URL(ownUrl(wanted, service));
  const query = new URLSearchParams({
    error: failure ?? earlyFailure(request, service),
    next: pathname + search,
  });
  const headers = { location: `${service.publicUrl}/sign-in?${query}`, "cache-control": "no-store" };
  return new Response(null, { status: 303, headers });
}
