const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** docs/notifications.md lists them for readers. */
export const NOTIFICATION_LIMITS = {
  channels: 20,
  routes: 100,
  urlChars: 2000,
  /** Rules, operations or groups that one route names. */
  names: 50,
  /** Of a reminder, an escalation and the interval between checkpoints. */
  minSpanMs: MINUTE_MS,
  maxSpanMs: 30 * DAY_MS,
  /** How long an old secret can go on signing. */
  overlapMs: 7 * DAY_MS,
  /** For one attempt, from looking up the name to the receiver's answer. */
  attemptMs: 15_000,
  /** The wait after each failed attempt. After the last, the delivery is given up. */
  retryMs: [
    5000,
    MINUTE_MS,
    5 * MINUTE_MS,
    15 * MINUTE_MS,
    HOUR_MS,
    2 * HOUR_MS,
    4 * HOUR_MS,
    8 * HOUR_MS,
    10 * HOUR_MS,
  ],
  /** After a message to a Slack channel or a person, what follows waits this long, and goes as one digest. */
  digestMs: MINUTE_MS,
  digestItems: 1000,
  /** How many of a digest's items are spelled out. */
  digestListed: 15,
  keptMs: 30 * DAY_MS,
} as const;
