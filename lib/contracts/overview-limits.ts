/** Apart from the schemas, so that the console can state them without shipping Zod. */
export const OVERVIEW = {
  defaultDays: 7,
  longestDays: 366,
  rules: 50,
  /** People approve a rule's actions nearly always at this share of at least this many decisions. */
  nearlyAlways: { percent: 95, decisions: 20 },
} as const;
