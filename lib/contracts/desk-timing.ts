/** When waiting becomes an operator's business. Apart from the schemas, so that pages can state it without Zod. */
export const DESK_TIMING = {
  /** How long an agent has to start an approved action before the desk lists it. */
  startGraceMs: 5 * 60_000,
  /** Five of the longest waits for work, so that one lost reply or a restart is not silence. */
  silenceMs: 5 * 60_000,
} as const;
