import type { FieldError, ProblemCode } from "./problem";

/** Why something was not done. A tagged value rather than an Error, so that it crosses bundles and JSON. */
export interface Refusal {
  code: ProblemCode;
  /** Says what happened and what to do about it. */
  detail: string;
  errors?: FieldError[];
  retryAfterSeconds?: number;
}

export interface Refused {
  ok: false;
  refusal: Refusal;
}

export type Result<Value> = { ok: true; value: Value } | Refused;

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse(code: ProblemCode, detail: string, more?: Omit<Refusal, "code" | "detail">): Refused {
  return { ok: false, refusal: { code, detail, ...more } };
}

export function describeFieldError({ path, message }: FieldError): string {
  return path === "" ? message : `${path}: ${message}`;
}

/** Refuses bad input. The detail repeats the first error, for callers that show nothing else. */
export function invalid(first: FieldError, ...others: FieldError[]): Refused {
  const more = others.length > 0 ? ` (and ${others.length} more in "errors")` : "";
  return refuse("invalid-request", describeFieldError(first) + more, { errors: [first, ...others] });
}

export function mapResult<From, To>(result: Result<From>, map: (value: From) => To): Result<To> {
  return result.ok ? ok(map(result.value)) : result;
}
