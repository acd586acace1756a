import { z } from "zod";
import { Digest } from "./fields";
import { ObligationStatus } from "./obligation";

export function base64url(maxChars: number): z.ZodString {
  return z
    .string()
    .max(maxChars)
    .regex(/^[\w-]+$/, "must be base64url, without padding");
}

/** WebAuthn allows 1,023 bytes. */
export const CredentialId = base64url(1364);

export const Nonce = z
  .string()
  .regex(/^\d{1,15}\.[\w-]{1,100}$/, "must be the nonce of a challenge")
  .describe("Its expiry in milliseconds since 1970, a dot, and what shows that the server issued it");

/** An authenticator's answer to a challenge. */
export const Assertion = z.strictObject({
  credential_id: CredentialId,
  authenticator_data: base64url(4000),
  client_data_json: base64url(4000),
  signature: base64url(2000),
});
export type Assertion = z.infer<typeof Assertion>;

export const PasskeyAnswer = Assertion.extend({ nonce: Nonce }).meta({ id: "PasskeyAnswer" });
export type PasskeyAnswer = z.infer<typeof PasskeyAnswer>;

export const DECISION_LABEL = "obligo passkey decision 1";

const Signed = z.strictObject({
  label: z.literal(DECISION_LABEL),
  account: z.string(),
  action: z.string(),
  binding: Digest,
  person: z.string(),
  nonce: Nonce,
});

/** The challenge is the SHA-256 of this, in canonical form. */
export const SignedDecision = z.discriminatedUnion("decision", [
  Signed.extend({ decision: z.literal("approve"), lasts_ms: z.int() }),
  Signed.extend({
    decision: z.literal("waive"),
    obligation: z.string(),
    seen: z.strictObject({ status: ObligationStatus, evidence_version: z.string().nullable() }).nullable(),
  }),
]);
export type SignedDecision = z.infer<typeof SignedDecision>;

/** The content part `passkey` of the event of an approval or a waiver. */
export const Confirmation = z.strictObject({
  passkey: z.string(),
  origin: z.string(),
  signed: SignedDecision,
  assertion: Assertion,
});
export type Confirmation = z.infer<typeof Confirmation>;

/** The data of the account events `passkey.registered` and `passkey.removed`. */
export const PasskeyRecord = z.object({
  passkey: z.string(),
  person: z.string(),
  rp_id: z.string(),
  credential_id: z.string(),
  public_key: z.string().describe("A COSE key, in base64url"),
  registered_at: z.string().describe("Earlier than the event, if the person joined the account later"),
});
export type PasskeyRecord = z.infer<typeof PasskeyRecord>;
