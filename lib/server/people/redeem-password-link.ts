import type { LinkHolder, RedeemLink } from "@/lib/contracts/person";
import type { Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "../sign-in/passwords";
import { emailScope, lockScope } from "../sign-in/sign-in-limit";
import { transact } from "../store/change-account";
import { inspectPasswordLink } from "./inspect-password-link";
import { findLinkHolder } from "./password-links";
import { replacePassword } from "./replace-password";

export async function redeemPasswordLink(runtime: Runtime, input: RedeemLink): Promise<Result<LinkHolder>> {
  const holder = await inspectPasswordLink(runtime, input);
  if (!holder.ok) return holder;
  const hashed = await hashPassword(input.password);
  if (!hashed.ok) return hashed;

  return transact(runtime, async (tx) => {
    await lockScope(tx, emailScope(holder.value.email));
    // The link may have been used while the password was being hashed.
    const person = await findLinkHolder(tx, input.token);
    if (!person.ok) return person;
    await replacePassword(tx, person.value, { passwordHash: hashed.value });
    return holder;
  });
}
