import { LIMITS } from "@/lib/contracts/limits";
import { shorten } from "@/lib/domain/text/phrases";

/** For someone who has not said what they are called. */
export function nameFromEmail(email: string): string {
  return shorten(email.slice(0, email.indexOf("@")), LIMITS.nameChars);
}
