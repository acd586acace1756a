/** The limits of traces. docs/traces.md, docs/properties.md and docs/cohorts.md state them for readers. */
export const TRACE_LIMITS = {
  fileMib: 256,
  /** Traces that one uploaded file may hold. */
  fileTraces: 100_000,
  /** A file's lines, and how many of them may be other than JSON. */
  fileLines: 10_000_000,
  damagedLines: 10_000,
  /** One stored trace, with all its parts. */
  traceMib: 32,
  events: 100_000,
  streams: 256,
  causes: 100,
  properties: 100,
  samePaths: 10,
  /** Pairs of events that one property may compare in one trace. */
  comparisons: 20_000_000,
  cohortTraces: 100_000,
  /** A preview judges this many of a cohort's traces, evenly spread, and lists this many findings for each property. */
  previewTraces: 1000,
  previewFindings: 20,
  /** It stops sooner if they take longer than this. */
  previewMs: 20_000,
  /** The greatest k of pass^k. */
  passK: 100,
} as const;
