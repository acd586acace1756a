import type { RequestOptions } from "@/lib/contracts/passkey";
import type { Assertion } from "@/lib/contracts/passkey-assertion";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { relyingPartyOf } from "@/lib/domain/passkey/relying-party";
import { verifyAssertion } from "@/lib/domain/passkey/verify-assertion";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "../store/database";
import { isUsable, type PasskeyRow } from "./stored-passkeys";

export function credentialsOf(passkeys: PasskeyRow[]): RequestOptions["allowCredentials"] {
  return passkeys.map(({ credentialId }) => ({ type: "public-key", id: credentialId }));
}

/** Null if none of the passkeys is usable. */
export function requestOptions(
  runtime: Runtime,
  passkeys: PasskeyRow[],
  challenge: string,
): RequestOptions | null {
  const usable = passkeys.filter((each) => isUsable(runtime, each));
  if (!usable[0]) return null;
  return {
    challenge,
    rpId: usable[0].rpId,
    allowCredentials: credentialsOf(usable),
    userVerification: "required",
    timeout: PASSKEY_LIMITS.challengeMs,
  };
}

/** A counter must rise with each use, unless it stays at 0, as that of a synced passkey does. */
async function advanceCounter(
  db: Transaction,
  id: string,
  counter: number,
  challenge: string,
): Promise<boolean> {
  const updated = await db.$executeRaw`
    UPDATE passkeys SET counter = ${counter}, last_challenge = ${challenge}, last_used_at = clock_timestamp()
    WHERE id = ${id}
      AND (counter < ${counter} OR counter = ${counter} AND (counter = 0 OR last_challenge = ${challenge}))`;
  return updated === 1;
}

/** Checks that one of the person's passkeys answered the challenge here, and notes the use. */
export async function acceptAssertion(
  runtime: Runtime,
  db: Transaction,
  assertion: Assertion,
  { personId, challenge }: { personId: string; challenge: string },
): Promise<Result<{ passkey: PasskeyRow; origin: string }>> {
  const party = relyingPartyOf(runtime.publicUrl);
  if (!party.ok) return party;
  const { id: rp_id, origin } = party.value;
  const { credential_id } = assertion;
  const passkey = await db.passkey.findFirst({
    where: { credentialId: credential_id, personId, rpId: rp_id, removedAt: null },
  });
  if (!passkey)
    return refuse(
      "passkey-required",
      `That is not one of your passkeys for ${rp_id}, or it has been removed.`,
    );

  const key = { rp_id, credential_id, public_key: passkey.publicKey };
  const counter = await verifyAssertion(assertion, { challenge, origin, key });
  if (!counter.ok) return counter;
  if (await advanceCounter(db, passkey.id, counter.value, challenge)) return ok({ passkey, origin });
  return refuse(
    "passkey-required",
    "This passkey’s counter has not risen since its last use, so it may have been copied. If that happens again, remove it.",
  );
}
