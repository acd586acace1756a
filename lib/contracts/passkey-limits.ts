export const PASSKEY_LIMITS = {
  perPerson: 10,
  /** How long a challenge can be answered. */
  challengeMs: 5 * 60_000,
  /** How long a sign-in stands in for the password of a person who has none. */
  freshSignInMs: 5 * 60_000,
} as const;
