import { refuse, type Refused } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import type { Person } from "../store/prisma/client";

/** Comes before all that checks, sets or offers to set a password. */
export function refusePasswords({ settings }: Runtime): Refused | null {
  if (settings.signIn.passwords) return null;
  return refuse("forbidden", "Passwords are switched off here. Everyone uses single sign-on.");
}

/** A password would be a way round the provider. Only the owner, to whom no mapping gives anything, may have both. */
export function refusePasswordFor({ name, subject, owner }: Person): Refused | null {
  if (subject === null || owner) return null;
  return refuse("forbidden", `${name} uses single sign-on, and so cannot have a password.`);
}
