import { startAuthentication, startRegistration, WebAuthnAbortService } from "@simplewebauthn/browser";
import type { CreationOptions, NewCredential, RequestOptions } from "@/lib/contracts/passkey";
import type { Assertion } from "@/lib/contracts/passkey-assertion";
import { ok, refuse, type Result } from "@/lib/contracts/result";

/** By the name of the browser's error. It does not tell a cancellation from a missing passkey, on purpose. */
const FAILURES: Partial<Record<string, string>> = {
  NotAllowedError:
    "No passkey answered. The prompt was cancelled or timed out, or the passkey is not on this device. You can try again.",
  AbortError: "The passkey prompt was closed. You can try again.",
  InvalidStateError: "This device already holds one of your passkeys. Use another device or security key.",
  ConstraintError: "This device cannot check that it is you. Give it a PIN or a screen lock, or use another.",
};

async function ceremony<Value>(perform: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return ok(await perform());
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    return refuse("passkey-required", FAILURES[name] ?? `The browser could not use a passkey: ${message}`);
  }
}

export function signChallenge(optionsJSON: RequestOptions): Promise<Result<Assertion>> {
  return ceremony(async () => {
    const { id, response } = await startAuthentication({ optionsJSON });
    return {
      credential_id: id,
      authenticator_data: response.authenticatorData,
      client_data_json: response.clientDataJSON,
      signature: response.signature,
    };
  });
}

export function createCredential(optionsJSON: CreationOptions): Promise<Result<NewCredential>> {
  return ceremony(async () => {
    const { id, response } = await startRegistration({ optionsJSON });
    return {
      credential_id: id,
      client_data_json: response.clientDataJSON,
      attestation_object: response.attestationObject,
    };
  });
}

export function closePrompt(): void {
  WebAuthnAbortService.cancelCeremony();
}
