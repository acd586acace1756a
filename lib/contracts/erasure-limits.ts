/** What stands in lists in the place of an erased summary or name. */
export const ERASED = "(erased)";

export const ERASURE_LIMITS = {
  /** How many things one erasure sets out to erase. */
  items: 10_000,
  /** How many of them a preview or an erasure lists by name. */
  listed: 50,
  holds: 1000,
  minRetentionDays: 30,
  maxRetentionDays: 36_500,
} as const;
