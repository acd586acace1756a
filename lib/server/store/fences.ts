/** Guards all that decisions read from an account: halt, config, memberships and keys. */
export const ACCOUNT_FENCE = "account";

export const PAYLOAD_FENCE_PREFIX = "payload:";

/** Guards the question whether an action with this payload has been rejected or revoked. */
export function payloadFence(payloadDigest: string): string {
  return PAYLOAD_FENCE_PREFIX + payloadDigest;
}
