/** docs/log.md lists these for readers. */
export const LOG_LIMITS = {
  pageEntries: 1000,
  /** How many rows one page of the search for unlogged rows looks at. */
  scannedRows: 20_000,
  /** How long a request waits for what was written before it to be sealed. */
  sealWaitMs: 20_000,
  evidenceEntries: 10_000,
  /** The contents of one evidence file. */
  evidenceBytes: 64 * 1024 * 1024,
  /** An audit counts all that it finds, and words this many. */
  findings: 100,
} as const;
