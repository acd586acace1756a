import { api } from "@/components/api/api";
import { createCredential, signChallenge } from "@/components/passkeys/ask-authenticator";
import type { BeginChange, ChangeChallenge, ChangeProof, Passkey } from "@/lib/contracts/passkey";
import { mapResult, ok, type Result } from "@/lib/contracts/result";

async function prove({ nonce, existing }: ChangeChallenge): Promise<Result<ChangeProof>> {
  if (!existing) return ok({ nonce });
  return mapResult(await signChallenge(existing), (assertion) => ({ nonce, existing: assertion }));
}

export async function addPasskey(name: string, begin: BeginChange): Promise<Result<Passkey>> {
  const challenge = await api("POST /me/passkeys/challenges", { body: begin });
  if (!challenge.ok) return challenge;
  const proof = await prove(challenge.value);
  if (!proof.ok) return proof;
  const credential = await createCredential(challenge.value.creation);
  if (!credential.ok) return credential;
  return api("POST /me/passkeys", { body: { ...proof.value, name, credential: credential.value } });
}

export async function removePasskey(id: string, begin: BeginChange): Promise<Result<Passkey>> {
  const challenge = await api("POST /me/passkeys/{id}/challenges", { params: { id }, body: begin });
  if (!challenge.ok) return challenge;
  const proof = await prove(challenge.value);
  return proof.ok ? api("POST /me/passkeys/{id}/removal", { params: { id }, body: proof.value }) : proof;
}
