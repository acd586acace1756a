import { api } from "@/components/api/api";
import type { WaiveObligation } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { IntendedDecision } from "@/lib/contracts/passkey";
import type { PasskeyAnswer } from "@/lib/contracts/passkey-assertion";
import { mapResult, ok, type Result } from "@/lib/contracts/result";
import { signChallenge } from "./ask-authenticator";

/** Asks the person's passkey, if the action demands one. */
async function confirm(
  { id, approval }: Bundle,
  body: IntendedDecision,
): Promise<Result<PasskeyAnswer | undefined>> {
  if (!approval.passkey) return ok(undefined);
  const challenge = await api("POST /actions/{id}/passkey-challenges", { params: { id }, body });
  if (!challenge.ok) return challenge;
  const { nonce, options } = challenge.value;
  return mapResult(await signChallenge(options), (assertion) => ({ ...assertion, nonce }));
}

export async function sendApproval(
  bundle: Bundle,
  terms: { binding: string; expires_in: string | undefined },
): Promise<Result<Bundle>> {
  const approval = { decision: "approve", ...terms } as const;
  const passkey = await confirm(bundle, approval);
  if (!passkey.ok) return passkey;
  const body = { ...approval, passkey: passkey.value };
  return api("POST /actions/{id}/decisions", { params: { id: bundle.id }, body });
}

export async function sendWaiver(bundle: Bundle, waiver: WaiveObligation): Promise<Result<Bundle>> {
  const { binding, obligation, seen } = waiver;
  const passkey = await confirm(bundle, { decision: "waive", binding, obligation, seen });
  if (!passkey.ok) return passkey;
  const body = { ...waiver, passkey: passkey.value };
  return api("POST /actions/{id}/waivers", { params: { id: bundle.id }, body });
}
