import type { Confirmation } from "@/lib/contracts/passkey-assertion";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Instant } from "../../obligation/obligation";
import { expiryOf } from "../../passkey/challenge";
import type { Action, Facts } from "../action";
import { passkeyRule } from "../quorum";
import type { Commander } from "./command";

/** What a passkey adds to a step. It is empty without one. */
interface Confirmed {
  confirmation?: Confirmation;
  facts?: Pick<Facts, "spentNonces">;
}

/**
 * Ask this only of a command that has something to do, so that one which is sent again after a lost reply
 * still succeeds. An answer counts once: a waiver can lapse, or a group be joined, under the same binding.
 */
export function confirm(action: Action, { confirmation }: Commander, now: Instant): Result<Confirmed> {
  if (!confirmation) {
    const rule = passkeyRule(action);
    if (rule === undefined) return ok({});
    return refuse("passkey-required", `The rule ${rule} asks you to confirm this with a passkey.`);
  }
  if (!confirmation.ok) return confirmation;

  const { nonce } = confirmation.value.signed;
  const spent = action.spentNonces ?? [];
  if (spent.includes(nonce))
    return refuse("passkey-required", "That answer of your passkey has been used. Confirm it again.");
  const spentNonces = [...spent.filter((each) => expiryOf(each) >= now), nonce];
  return ok({ confirmation: confirmation.value, facts: { spentNonces } });
}
