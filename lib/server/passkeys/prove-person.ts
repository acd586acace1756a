import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import type { SignedIn } from "../access/caller";
import { readMe } from "../people/read-me";
import type { Runtime } from "../runtime/runtime";
import { withPassword } from "../sign-in/with-password";
import { databaseNow } from "../store/database";

async function proveBySignIn({ prisma }: Runtime, { signInId }: SignedIn): Promise<Result<null>> {
  const since = new Date((await databaseNow(prisma)).getTime() - PASSKEY_LIMITS.freshSignInMs);
  if (await prisma.signIn.findFirst({ where: { id: signInId, createdAt: { gte: since } } })) return ok(null);
  const minutes = PASSKEY_LIMITS.freshSignInMs / 60_000;
  return refuse("forbidden", `Sign out and in again, and then do this within ${minutes} minutes.`);
}

/** Asks for more than the cookie: the password where there is one, since a fresh cookie can be stolen too. */
export async function provePerson(
  runtime: Runtime,
  signedIn: SignedIn,
  password: string | undefined,
): Promise<Result<null>> {
  const { email, uses_password } = await readMe(runtime, signedIn);
  if (!uses_password) return proveBySignIn(runtime, signedIn);
  if (password === undefined) return invalid({ path: "password", message: "is required" });
  return withPassword(
    runtime,
    { email, password, address: null },
    { wrong: invalid({ path: "password", message: "is wrong" }), right: () => Promise.resolve(null) },
  );
}
