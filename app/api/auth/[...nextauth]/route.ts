import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { PROBLEMS } from "@/lib/contracts/problem";
import type { Refusal } from "@/lib/contracts/result";
import { CLIENT_ADDRESS_HEADER, PROVIDER_ID, type SignOnFailure } from "@/lib/contracts/sign-in";
import { authOptions } from "./auth-options";
import { signOnReply } from "./sign-on-reply";

const MAX_BODY_BYTES = 16 * 1024;

interface Context {
  params: Promise<{ nextauth: string[] }>;
}

/** A problem document, with the `url` in which next-auth's own client looks for an error. */
function refusalReply({ code, detail, retryAfterSeconds }: Refusal, publicUrl: string): Response {
  const { status, title } = PROBLEMS[code];
  const url = `${publicUrl}/sign-in?error=${code}`;
  const headers = {
    "content-type": "application/problem+json",
    "cache-control": "no-store",
    ...((status === 429 || status === 503) && { "retry-after": String(retryAfterSeconds ?? 1) }),
  };
  return Response.json(
    { type: `urn:obligo:problem:${code}`, title, status, code, detail, url },
    { status, headers },
  );
}

async function handle(request: NextRequest, context: Context): Promise<Response> {
  const service = globalThis.obligoSignIn;
  if (!service) throw new Error("Signing in needs Obligo's own server. Start it with `obligo serve`.");
  const { publicUrl } = service;
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES)
    return refusalReply({ code: "too-large", detail: "A sign-in form is at most 16 KiB." }, publicUrl);
  const [action, provider] = (await context.params).nextauth;
  // With it, anyone could write to the server's log.
  if (action === "_log")
    return refusalReply({ code: "not-found", detail: "There is no such route." }, publicUrl);

  // next-auth reads its address from nowhere else.
  process.env.NEXTAUTH_URL = publicUrl;
  const refusals: Refusal[] = [];
  const failures: SignOnFailure[] = [];
  const options = authOptions(service, {
    address: request.headers.get(CLIENT_ADDRESS_HEADER),
    onRefusal: (refusal) => refusals.push(refusal),
    onFailure: (failure) => failures.push(failure),
  });
  try {
    const reply: unknown = await NextAuth(request, context, options);
    if (refusals[0]) return refusalReply(refusals[0], publicUrl);
    if (!(reply instanceof Response)) throw new Error("next-auth gave no response.");
    const signsOn = action === "callback" && provider === PROVIDER_ID;
    return signsOn ? signOnReply(request, service, { reply, failure: failures[0] }) : reply;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refusalReply(
      { code: "malformed-json", detail: "Send the fields as a form, or as JSON." },
      publicUrl,
    );
  }
}

export { handle as GET, handle as POST };
