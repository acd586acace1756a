/** Something that whoever runs Obligo can mend. Its message says how, and is shown without a stack. */
export class StartupError extends Error {
  override name = "StartupError";
}

/** The `code` of a system or PostgreSQL error, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function errorMessage(error: unknown): string {
  // A connection to a name with several addresses fails with one error for each, and no message.
  if (error instanceof AggregateError) return error.errors.map(errorMessage).join("; ");
  return error instanceof Error ? error.message : String(error);
}
