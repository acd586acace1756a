/** Every limit that a caller can meet. docs/api.md lists them for readers. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  nestingDepth: 64,
  /** Values, marks and line ends of one YAML document. */
  yamlTokens: 250_000,
  /** What the aliases of one YAML document may copy. */
  aliasedChars: 1_000_000,
  fractionDigits: 17,
  /** How many `errors` one problem document lists. */
  listedErrors: 20,

  pageSize: 50,
  maxPageSize: 200,
  /** A page of bundles ends early once its payloads pass this size. */
  pageBytes: 8 * 1024 * 1024,
  /** Counts stop here and are shown as "1,000+". */
  count: 1000,
  waitMs: 60_000,
  /** Waits that one process holds at once. */
  waiters: 10_000,
  durationMs: 3650 * 86_400_000,

  nameChars: 200,
  targetChars: 1000,
  reasonChars: 4000,
  narrativeChars: 100_000,
  excerptChars: 100_000,
  inputRefs: 100,
  searchChars: 200,
  /** How many distinct words of an action are found by search. */
  searchWords: 300,

  revisions: 50,
  decisions: 200,
  reports: 20,
  /** Distinct refusals that the history records between two changes to an action. */
  recordedRefusals: 20,

  /** How many of the latest equal calls a call may be a retry of. */
  matchedCalls: 100,
  /** How long a retry can still hear of a start or rejection that came while no call was waiting. */
  unheardMs: 86_400_000,
  /** How long after a rejection or expiry a worker is told of it, and how long it has to acknowledge it. */
  noticeMs: 7 * 86_400_000,
  noticeLeaseMs: 60_000,

  /** Different effects of one action that its bundle lists. Every observation is kept. */
  sightings: 50,
  /** How many of the latest starts of an operation on a target an observation without an action id is matched with. */
  matchedStarts: 1000,
  /** A source's facts, in canonical form. */
  factsBytes: 64 * 1024,
  grantMs: 30 * 86_400_000,
  /** Live grants for one actor and operation. */
  liveGrants: 100,

  checks: 50,
  namedRefs: 20,
  allowances: 100,
  operations: 1000,
  rules: 1000,
  approvals: 20,
  expressionChars: 4000,
  /** Of one evaluation of an expression. A step is a list element, or 100 characters of text. */
  expressionSteps: 1_000_000,
  /** Of one check of a payload. A step is a `$ref` followed, or 100 characters given to a pattern. */
  schemaSteps: 250_000,
  previewActions: 1000,
  studyEpisodes: 50_000,

  /** How long colleagues see an action as open after the last word from its console. */
  presenceMs: 20_000,

  groups: 50,
  minPasswordChars: 12,
  maxPasswordChars: 256,
  /** Wrong passwords within `failureWindowMs`, after which even the right one is refused. */
  failuresPerEmail: 10,
  failuresPerAddress: 100,
  failureWindowMs: 15 * 60_000,
  signInMs: 7 * 86_400_000,
  /** Shorter, because the provider is asked about a person only when they sign on. */
  signOnMs: 8 * 3_600_000,
  /** The provider's groups: in one account's mapping, and in one person's claim. */
  mappedGroups: 200,
  providerGroups: 1000,
  invitationMs: 7 * 86_400_000,
  resetLinkMs: 86_400_000,
} as const;
