import type { FieldError, ProblemCode } from "../contracts/problem";

/** The API's codes, and three for faults that the client finds itself. */
export type ErrorCode = ProblemCode | "bad-settings" | "unreachable" | "bad-reply";

const TRANSIENT_CODES: readonly ErrorCode[] = [
  "unreachable",
  "unavailable",
  "rate-limited",
  "internal-error",
];

interface ErrorDetails {
  errors?: FieldError[];
  retryAfterMs?: number;
}

/** A request that did not succeed. It never holds the key. */
export class ObligoError extends Error {
  override readonly name = "ObligoError";
  readonly code: ErrorCode;
  /** The fields at fault, for `invalid-request`. */
  readonly errors: FieldError[];
  /** The same request may succeed later. */
  readonly transient: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(code: ErrorCode, message: string, { errors = [], retryAfterMs }: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.errors = errors;
    this.transient = TRANSIENT_CODES.includes(code);
    this.retryAfterMs = retryAfterMs;
  }
}

/** A refusal that other arguments would mend, unlike a wrong key or address. */
export function isCallFault(error: unknown): error is ObligoError {
  return (
    error instanceof ObligoError && ["invalid-request", "too-large", "request-id-reused"].includes(error.code)
  );
}

/** Thrown by a guarded function to say that it certainly had no effect, as when a provider declines. */
export class CertainFailure extends Error {
  override readonly name = "CertainFailure";
}

/** Anything can be thrown, including values that throw again when they are turned into text. */
export function describeThrown(thrown: unknown): string {
  try {
    if (thrown instanceof Error) return thrown.message || thrown.name;
    const json = typeof thrown === "object" ? JSON.stringify(thrown) : undefined;
    return json ?? String(thrown);
  } catch {
    return "a value that cannot be shown as text";
  }
}
