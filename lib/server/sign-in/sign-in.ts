import { refuse, type Result } from "@/lib/contracts/result";
import type { PasswordTry } from "@/lib/contracts/sign-in";
import type { Runtime } from "../runtime/runtime";
import { openSignIn } from "./open-sign-in";
import { withPassword } from "./with-password";

/** Gives the id of a new sign-in. */
export function signIn(runtime: Runtime, attempt: PasswordTry): Promise<Result<string>> {
  return withPassword(runtime, attempt, {
    wrong: refuse("unauthenticated", "The email or password is wrong."),
    right: (tx, person) => openSignIn(runtime, person.id, { db: tx }),
  });
}
