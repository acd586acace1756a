import type { DecisionChallenge, IntendedDecision } from "@/lib/contracts/passkey";
import { DECISION_LABEL, type PasskeyAnswer } from "@/lib/contracts/passkey-assertion";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { unlessCurrent, unlessOpen } from "@/lib/domain/action/commands/guards";
import { challengeOf } from "@/lib/domain/passkey/challenge";
import { relyingPartyOf } from "@/lib/domain/passkey/relying-party";
import { signedDecision } from "@/lib/domain/passkey/signed-decision";
import type { Caller, Member } from "../access/caller";
import { changeAction, type ActionRequest } from "../actions/change-action";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { acceptAssertion, requestOptions } from "./ask-passkey";
import { issueNonce, unlessIssued } from "./nonces";
import { recordRegistration } from "./record-passkeys";
import { findPasskeys, lockPasskeys } from "./stored-passkeys";

const PURPOSE = { label: DECISION_LABEL };

export async function challengeDecision(
  runtime: Runtime,
  caller: Caller,
  id: string,
  intended: IntendedDecision,
): Promise<Result<DecisionChallenge>> {
  const read = await changeAction(runtime, caller, { id, permission: "action.decide" });
  if (!read.ok) return read;
  const { action, member, now } = read.value;
  const refusal = unlessOpen(action) ?? unlessCurrent(action, intended.binding);
  if (refusal) return refusal;
  const party = relyingPartyOf(runtime.publicUrl);
  if (!party.ok) return party;

  const person = member.party.id;
  const nonce = issueNonce(runtime, PURPOSE, now);
  const challenge = challengeOf(signedDecision(action, intended, { person, nonce }));
  const options = requestOptions(runtime, await findPasskeys(runtime.prisma, person), challenge);
  if (options) return ok({ nonce, options });
  return refuse("conflict", `You have no passkey for ${party.value.id}. Add one in Settings, under Profile.`);
}

/** For a person who joined the account after they registered the passkey. */
function introduce(runtime: Runtime, { party }: Member, id: string): Promise<Result<null>> {
  return transact(runtime, async (tx) => {
    await lockPasskeys(tx, party.id);
    const passkey = await tx.passkey.findFirst({ where: { id, removedAt: null } });
    if (!passkey) return refuse("passkey-required", "That passkey has been removed.");
    await recordRegistration(tx, passkey, party);
    return ok(null);
  });
}

/** Nothing for a decision that comes without an answer, which so costs nothing more. */
export function confirmWith(
  runtime: Runtime,
  answer: PasskeyAnswer | undefined,
  intended: IntendedDecision,
): ActionRequest["confirm"] {
  if (!answer) return undefined;
  const { nonce, ...assertion } = answer;
  return async (member, action, now) => {
    const refusal = unlessIssued(runtime, nonce, PURPOSE, now);
    if (refusal) return refusal;
    const personId = member.party.id;
    const signed = signedDecision(action, intended, { person: personId, nonce });
    const challenge = challengeOf(signed);
    const accepted = await acceptAssertion(runtime, runtime.prisma, assertion, { personId, challenge });
    if (!accepted.ok) return accepted;

    const { passkey, origin } = accepted.value;
    // That bumps the account's fence, so the decision is tried again, and comes later in the history.
    const known = passkey.recordedIn.includes(member.account)
      ? ok(null)
      : await introduce(runtime, member, passkey.id);
    return known.ok ? ok({ passkey: passkey.id, origin, signed, assertion }) : known;
  };
}
