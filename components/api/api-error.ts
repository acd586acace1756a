import type { FieldError, ProblemCode } from "@/lib/contracts/problem";
import type { Refusal, Result } from "@/lib/contracts/result";

/** A refusal in the form that React Query wants: thrown. Tell one from another by `code`. */
export class ApiError extends Error implements Refusal {
  readonly code: ProblemCode;
  readonly detail: string;
  readonly errors: FieldError[];

  constructor({ code, detail, errors = [] }: Refusal) {
    super(detail);
    this.code = code;
    this.detail = detail;
    this.errors = errors;
  }
}

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: ApiError;
  }
}

export function valueOrThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new ApiError(result.refusal);
  return result.value;
}

/** What a refusal says about one field of a form, or about anything inside that field. */
export function fieldError(
  refusal: Pick<Refusal, "errors"> | null | undefined,
  path: string,
): string | undefined {
  const concerns = (error: FieldError): boolean =>
    error.path === path || error.path.startsWith(`${path}[`) || error.path.startsWith(`${path}.`);
  return refusal?.errors?.find(concerns)?.message;
}
