import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { SignInService } from "@/lib/contracts/sign-in";
import { verifyCaller } from "../access/enter-account";
import { sessionCookieName } from "../access/identify";
import type { Runtime } from "../runtime/runtime";
import { signOn } from "../sso/sign-on";
import { isOutage } from "../store/is-outage";
import { closeSignIn } from "./close-sign-in";
import { signIn } from "./sign-in";

const holderOf = async (runtime: Runtime, signInId: string): ReturnType<SignInService["holderOf"]> => {
  const standing = await verifyCaller(runtime, { kind: "person", signInId, account: undefined });
  if (!standing.ok) return standing;
  const where = { id: standing.value.id };
  return ok(await runtime.prisma.person.findUniqueOrThrow({ where, select: { name: true, email: true } }));
};

/** Hands next-auth's route what it needs. Call it before Next takes a request. */
export function exposeSignIn(runtime: Runtime): void {
  // next-auth would put a thrown error's message in a URL.
  function settled<Value>(work: Promise<Result<Value>>): Promise<Result<Value>> {
    return work.catch((error: unknown) => {
      if (isOutage(error)) return refuse("unavailable", "The database cannot be reached. Try again.");
      runtime.log.error({ err: error }, "Signing in or out failed");
      return refuse("internal-error", "Obligo could not answer. The server's log has the cause.");
    });
  }

  globalThis.obligoSignIn = {
    publicUrl: runtime.publicUrl,
    secret: runtime.secret,
    cookieName: sessionCookieName(runtime.publicUrl),
    provider: runtime.settings.signIn.provider,
    warn: (code, cause) => runtime.log.warn({ code, cause }, "next-auth could not finish a request"),
    signIn: (attempt) => settled(signIn(runtime, attempt)),
    signOn: (claims) => settled(signOn(runtime, claims)),
    signOut: (signInId) => settled(closeSignIn(runtime, signInId).then(() => ok(null))),
    holderOf: (signInId) => settled(holderOf(runtime, signInId)),
  };
}
