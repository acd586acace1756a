/** Apart from the schemas, so that clients can keep to them without shipping Zod. */
export const RUN_LIMITS = {
  answerChars: 100_000,
  /** Of one actor in one run. */
  answers: 10_000,
  /** A longer run's tally counts its latest calls, and says so. */
  talliedCalls: 20_000,
  /** Calls are parallel if one is proposed this soon after another that has not ended. */
  parallelMs: 1000,
  /** The list of recent runs holds this many, from among that many of the latest actions and answers. */
  recentRuns: 50,
  recentRows: 20_000,
  /** A run with more calls than this, or more to read, has a trace that says so and holds nothing. */
  tracedCalls: 5000,
  tracedMib: 16,
  /** Events of a trace whose order among themselves is unknown. Each may have to name all the others as causes. */
  tracedAtOnce: 96,
  /** With more secret values than this to look for, a trace leaves out the text of answers. */
  tracedQuotes: 1000,
  /** A run whose calls are settled is over once it has been silent for this long, with or without an answer. */
  silenceMs: 86_400_000,
} as const;
