import type { Party } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import { Confirmation, PasskeyRecord, type SignedDecision } from "@/lib/contracts/passkey-assertion";
import { challengeOf, expiryOf } from "./challenge";
import { verifyAssertion } from "./verify-assertion";

interface LoggedEvent {
  type: string;
  at: string;
  data: JsonObject;
}

/** An event whose `data.passkey` names the passkey that confirmed it. */
export interface ConfirmedEvent extends LoggedEvent {
  account: string;
  action: string;
  by: Pick<Party, "id">;
}

function readConfirmation(part: string): Confirmation | undefined {
  try {
    return Confirmation.parse(JSON.parse(part));
  } catch {
    return undefined;
  }
}

/** What the event says that was not signed. */
function findUnsigned(event: ConfirmedEvent, signed: SignedDecision): string | undefined {
  const { type, data } = event;
  if (signed.account !== event.account) return "account";
  if (signed.action !== event.action) return "action";
  if (signed.person !== event.by.id) return "person";
  if (signed.binding !== data.binding) return "binding";
  switch (signed.decision) {
    case "approve": {
      if (type !== "action.approved" || typeof data.expires_at !== "string") return "decision";
      return Date.parse(data.expires_at) - Date.parse(event.at) <= signed.lasts_ms ? undefined : "length";
    }
    case "waive":
      if (type !== "obligation.waived") return "decision";
      return signed.obligation === data.obligation ? undefined : "obligation";
  }
}

/**
 * Checks, with no server, that an event was confirmed by a passkey which its person held at the time. `part` is
 * the event's content part `passkey`, and `accountEvents` has at least those about that passkey. Gives what is
 * wrong as a sentence, or null.
 */
export async function checkConfirmation(
  event: ConfirmedEvent,
  part: string,
  accountEvents: readonly LoggedEvent[],
): Promise<string | null> {
  const confirmation = readConfirmation(part);
  if (!confirmation) return "Its passkey assertion cannot be read.";
  const { passkey, origin, signed, assertion } = confirmation;
  if (passkey !== event.data.passkey) return "Its assertion is of another passkey than the event names.";
  const unsigned = findUnsigned(event, signed);
  if (unsigned !== undefined) return `Its passkey signed for another ${unsigned}.`;
  const at = Date.parse(event.at);
  if (!(at <= expiryOf(signed.nonce))) return "Its passkey’s challenge had expired.";

  const about = (type: string): LoggedEvent[] =>
    accountEvents.filter((each) => each.type === type && each.data.passkey === passkey);
  const registration = about("passkey.registered").find((each) => Date.parse(each.at) <= at);
  const key = PasskeyRecord.safeParse(registration?.data).data;
  if (key?.person !== signed.person) return "Its passkey had not been registered to that person.";
  if (about("passkey.removed").some((each) => Date.parse(each.at) < at))
    return "Its passkey had been removed.";
  if (URL.parse(origin)?.hostname !== key.rp_id) return "Its passkey was used on another site.";

  const verified = await verifyAssertion(assertion, { challenge: challengeOf(signed), origin, key });
  return verified.ok ? null : verified.refusal.detail;
}
