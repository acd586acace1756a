import type { BeginChange, Passkey, RegisterPasskey, RegistrationChallenge } from "@/lib/contracts/passkey";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { challengeOf } from "@/lib/domain/passkey/challenge";
import { relyingPartyOf } from "@/lib/domain/passkey/relying-party";
import type { SignedIn } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { newId } from "../store/ids";
import { credentialsOf } from "./ask-passkey";
import { challengeChange, unlessProved } from "./prove-change";
import { recordRegistration } from "./record-passkeys";
import { findPasskeys, lockPasskeys, toPasskey } from "./stored-passkeys";
import { ALGORITHMS, verifyCredential } from "./verify-credential";

const FULL = refuse(
  "conflict",
  `A person has at most ${PASSKEY_LIMITS.perPerson} passkeys. Remove one first.`,
);

function challengeFor(person: SignedIn, nonce: string): string {
  const signed = { label: "obligo passkey registration 1", person: person.id, nonce };
  return challengeOf(signed);
}

export async function challengeRegistration(
  runtime: Runtime,
  person: SignedIn,
  { password }: BeginChange,
): Promise<Result<RegistrationChallenge>> {
  const party = relyingPartyOf(runtime.publicUrl);
  if (!party.ok) return party;
  const change = await challengeChange(runtime, { person, removes: null }, password);
  if (!change.ok) return change;
  // Counted after the nonce was made, which any later addition ends.
  const held = await findPasskeys(runtime.prisma, person.id);
  if (held.length >= PASSKEY_LIMITS.perPerson) return FULL;

  const { email } = await runtime.prisma.person.findUniqueOrThrow({ where: { id: person.id } });
  return ok({
    ...change.value,
    creation: {
      challenge: challengeFor(person, change.value.nonce),
      rp: { id: party.value.id, name: "Obligo" },
      user: { id: Buffer.from(person.id).toString("base64url"), name: email, displayName: person.name },
      pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: "public-key", alg })),
      excludeCredentials: credentialsOf(held),
      authenticatorSelection: { residentKey: "preferred", userVerification: "required" },
      timeout: PASSKEY_LIMITS.challengeMs,
    },
  });
}

export async function registerPasskey(
  runtime: Runtime,
  person: SignedIn,
  { name, credential, ...proof }: RegisterPasskey,
): Promise<Result<Passkey>> {
  const party = relyingPartyOf(runtime.publicUrl);
  if (!party.ok) return party;
  const key = await verifyCredential(credential, challengeFor(person, proof.nonce), party.value);
  if (!key.ok) return key;

  return transact(runtime, async (tx) => {
    await lockPasskeys(tx, person.id);
    const identity = { personId: person.id, credentialId: credential.credential_id };
    const repeated = await tx.passkey.findFirst({
      where: { ...identity, publicKey: key.value.publicKey, removedAt: null },
    });
    if (repeated) return ok(toPasskey(runtime, repeated));
    const refusal = await unlessProved(runtime, tx, { person, removes: null }, proof);
    if (refusal) return refusal;

    const data = { id: newId("pky"), name, rpId: party.value.id, recordedIn: [], ...identity, ...key.value };
    const [passkey] = await tx.passkey.createManyAndReturn({ data, skipDuplicates: true });
    if (!passkey)
      return refuse("conflict", "That credential has been registered before. Make a new passkey.");
    await recordRegistration(tx, passkey, { kind: "person", id: person.id, name: person.name });
    return ok(toPasskey(runtime, passkey));
  });
}
