import type { InvalidationCause, ObligationStatus, WaitingOn } from "@/lib/contracts/obligation";

/** Milliseconds since 1970, on the database's clock. */
export type Instant = number;

export interface Remedy {
  /** Null when the case is past waiting and this is only advice. */
  waitingOn: WaitingOn | null;
  /** Who must do what. */
  text: string;
}

/** What a verifier finds. */
export interface Verdict {
  status: ObligationStatus;
  reason: string;
  remedy?: Remedy;
  evidenceVersion?: string;
  observedAt?: Instant;
}

export type Scope = Record<string, string | number>;

export interface Verifier<Case> {
  /** Its name and version, such as `policy-rules@1`. Raise the version when its judgement changes. */
  name: string;
  /** What its verdict speaks of, and so does not carry beyond. */
  scope: (subject: Case) => Scope;
  verify: (subject: Case) => Verdict;
}

export interface Declaration<Case> {
  id: string;
  dependsOn: string[];
  /** Whether a `fail` leaves the case open to be mended, or ends it. An `unknown` always holds. */
  onFail: "hold" | "refuse";
  verifier: Verifier<Case>;
}

export interface Invalidation {
  cause: InvalidationCause;
  at: Instant;
}

/** An obligation as it stands, and as it is stored. */
export interface Obligation extends Verdict {
  id: string;
  dependsOn: string[];
  blockedBy: string[];
  scope: Scope;
  verifier: string;
  invalidated?: Invalidation;
}
