import * as base64url from "jose/base64url";
import type { Assertion, PasskeyRecord } from "@/lib/contracts/passkey-assertion";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import { escapeHidden } from "../text/hidden-characters";
import { sentence, shorten } from "../text/phrases";

const CAUSE_CHARS = 200;

interface Expected {
  challenge: string;
  origin: string;
  key: Pick<PasskeyRecord, "rp_id" | "credential_id" | "public_key">;
}

/** The library throws its findings, and quotes the sender in them. */
export function notAccepted(cause: unknown): Refused {
  const why = cause instanceof Error ? cause.message : String(cause);
  const detail = `The passkey’s answer was not accepted: ${escapeHidden(shorten(why, CAUSE_CHARS))}`;
  return refuse("passkey-required", sentence(detail));
}

/** Given the challenge itself, the library would answer a mismatch by quoting both. */
export function expectChallenge(challenge: string): (answered: string) => boolean {
  return (answered) => {
    if (answered !== challenge) throw new Error("it was made for something else");
    return true;
  };
}

/** Checks challenge, origin, relying party, user verification and signature, and gives the counter. */
export async function verifyAssertion(
  assertion: Assertion,
  { challenge, origin, key }: Expected,
): Promise<Result<number>> {
  // It brings a certificate library, which most processes never need.
  const { verifyAuthenticationResponse } = await import("@simplewebauthn/server");
  const { credential_id: id, authenticator_data, client_data_json, signature } = assertion;
  if (id !== key.credential_id) return notAccepted("it names another credential");
  try {
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      response: {
        id,
        rawId: id,
        type: "public-key",
        clientExtensionResults: {},
        response: { authenticatorData: authenticator_data, clientDataJSON: client_data_json, signature },
      },
      expectedChallenge: expectChallenge(challenge),
      expectedOrigin: origin,
      expectedRPID: key.rp_id,
      requireUserVerification: true,
      // The server compares the counter as it stores it, in one statement.
      credential: { id, publicKey: Uint8Array.from(base64url.decode(key.public_key)), counter: 0 },
    });
    return verified ? ok(authenticationInfo.newCounter) : notAccepted("its signature is wrong");
  } catch (error) {
    return notAccepted(error);
  }
}
