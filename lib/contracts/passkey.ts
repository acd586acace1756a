import { z } from "zod";
import { WaiveObligation } from "./action-commands";
import { Digest, Duration, Label, Time } from "./fields";
import { LIMITS } from "./limits";
import { Assertion, base64url, CredentialId, Nonce } from "./passkey-assertion";

export const Passkey = z
  .object({
    id: z.string(),
    name: z.string(),
    rp_id: z.string().describe("The host name for which it was made"),
    usable: z.boolean().describe("False if OBLIGO_URL has another host name now"),
    created_at: Time,
    last_used_at: Time.nullable(),
  })
  .meta({ id: "Passkey" });
export type Passkey = z.infer<typeof Passkey>;

export const PasskeyList = z.object({ items: z.array(Passkey) });
export type PasskeyList = z.infer<typeof PasskeyList>;

export const OwnPasskeys = PasskeyList.extend({
  origin: z.string().nullable().describe("The one origin at which passkeys work"),
  obstacle: z.string().nullable().describe("Why there is no such origin"),
}).meta({ id: "OwnPasskeys" });
export type OwnPasskeys = z.infer<typeof OwnPasskeys>;

const Credentials = z.array(z.object({ type: z.literal("public-key"), id: z.string() }));

export const RequestOptions = z
  .object({
    challenge: z.string(),
    rpId: z.string(),
    allowCredentials: Credentials,
    userVerification: z.literal("required"),
    timeout: z.int(),
  })
  .meta({ id: "PasskeyRequestOptions", description: "For WebAuthn's `navigator.credentials.get`" });
export type RequestOptions = z.infer<typeof RequestOptions>;

export const CreationOptions = z
  .object({
    challenge: z.string(),
    rp: z.object({ id: z.string(), name: z.string() }),
    user: z.object({ id: z.string(), name: z.string(), displayName: z.string() }),
    pubKeyCredParams: z.array(z.object({ type: z.literal("public-key"), alg: z.int() })),
    excludeCredentials: Credentials,
    authenticatorSelection: z.object({
      residentKey: z.literal("preferred"),
      userVerification: z.literal("required"),
    }),
    timeout: z.int(),
  })
  .describe("For WebAuthn's `navigator.credentials.create`");
export type CreationOptions = z.infer<typeof CreationOptions>;

export const BeginChange = z.strictObject({
  password: z.string().max(LIMITS.maxPasswordChars).optional().describe("Required of a person who uses one"),
});
export type BeginChange = z.infer<typeof BeginChange>;

export const ChangeChallenge = z.object({
  nonce: Nonce,
  existing: RequestOptions.nullable().describe("For one of the person's passkeys, if any is usable"),
});
export type ChangeChallenge = z.infer<typeof ChangeChallenge>;

export const RegistrationChallenge = ChangeChallenge.extend({ creation: CreationOptions });
export type RegistrationChallenge = z.infer<typeof RegistrationChallenge>;

export const ChangeProof = z.strictObject({
  nonce: Nonce,
  existing: Assertion.optional().describe("The answer to the challenge's `existing`"),
});
export type ChangeProof = z.infer<typeof ChangeProof>;

export const NewCredential = z.strictObject({
  credential_id: CredentialId,
  client_data_json: base64url(4000),
  attestation_object: base64url(16_000),
});
export type NewCredential = z.infer<typeof NewCredential>;

export const RenamePasskey = z.strictObject({ name: Label });
export type RenamePasskey = z.infer<typeof RenamePasskey>;

export const RegisterPasskey = ChangeProof.extend({ name: Label, credential: NewCredential });
export type RegisterPasskey = z.infer<typeof RegisterPasskey>;

/** The approval or waiver that is about to be sent. */
export const IntendedDecision = z.discriminatedUnion("decision", [
  z.strictObject({ decision: z.literal("approve"), binding: Digest, expires_in: Duration.optional() }),
  WaiveObligation.pick({ binding: true, obligation: true, seen: true }).extend({
    decision: z.literal("waive"),
  }),
]);
export type IntendedDecision = z.infer<typeof IntendedDecision>;

export const DecisionChallenge = z.object({ nonce: Nonce, options: RequestOptions });
export type DecisionChallenge = z.infer<typeof DecisionChallenge>;
