import type { NewCredential } from "@/lib/contracts/passkey";
import { ok, type Result } from "@/lib/contracts/result";
import type { RelyingParty } from "@/lib/domain/passkey/relying-party";
import { expectChallenge, notAccepted } from "@/lib/domain/passkey/verify-assertion";

/** ES256, EdDSA and RS256, whatever this Node.js could do besides: `obligo verify` may run on an older one. */
export const ALGORITHMS = [-7, -8, -257];

/** Enough for RSA with 8,192 bits. It goes into permanent histories. */
const MAX_KEY_BYTES = 1100;

/** Obligo does not ask who made an authenticator, and the library would fetch whatever a certificate names. */
async function withoutAttestation(attestationObject: string): Promise<string> {
  const { decodeAttestationObject, isoBase64URL, isoCBOR } = await import("@simplewebauthn/server/helpers");
  const bare = new Map<string, string | Uint8Array | Map<string, string>>([
    ["fmt", "none"],
    ["attStmt", new Map<string, string>()],
    ["authData", decodeAttestationObject(isoBase64URL.toBuffer(attestationObject)).get("authData")],
  ]);
  return isoBase64URL.fromBuffer(isoCBOR.encode(bare));
}

/** Checks challenge, origin, relying party, user verification and algorithm. */
export async function verifyCredential(
  { credential_id: id, client_data_json, attestation_object }: NewCredential,
  challenge: string,
  party: RelyingParty,
): Promise<Result<{ publicKey: string; counter: number }>> {
  const { verifyRegistrationResponse } = await import("@simplewebauthn/server");
  try {
    const attestationObject = await withoutAttestation(attestation_object);
    const { registrationInfo } = await verifyRegistrationResponse({
      response: {
        id,
        rawId: id,
        type: "public-key",
        clientExtensionResults: {},
        response: { clientDataJSON: client_data_json, attestationObject },
      },
      expectedChallenge: expectChallenge(challenge),
      expectedOrigin: party.origin,
      expectedRPID: party.id,
      requireUserVerification: true,
      supportedAlgorithmIDs: ALGORITHMS,
    });
    if (registrationInfo?.credential.id !== id) return notAccepted("it names another credential");
    const { publicKey, counter } = registrationInfo.credential;
    if (publicKey.length > MAX_KEY_BYTES) return notAccepted(`its key is over ${MAX_KEY_BYTES} bytes`);
    return ok({ publicKey: Buffer.from(publicKey).toString("base64url"), counter });
  } catch (error) {
    return notAccepted(error);
  }
}
