import { destination, type DestinationStream, type Logger, pino, stdTimeFunctions } from "pino";
import type { ServerSettings } from "./environment";
import { errorCode, errorMessage } from "./startup-error";

const MAX_CAUSES = 4;

/** Only these fields: a database error also carries the row that failed, and the client with its password. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: errorMessage(error) };
  return {
    type: error.name,
    code: errorCode(error),
    message: errorMessage(error),
    stack: error.stack,
    cause: error.cause && depth < MAX_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}

/** One JSON line for each entry, on standard error. Standard output is for the person who started Obligo. */
export function createLog(
  level: ServerSettings["logLevel"],
  stream: DestinationStream = destination({ fd: 2, sync: true }),
): Logger {
  const secrets = ["password", "secret", "token", "permit", "databaseUrl", "authorization", "cookie"];
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: secrets.flatMap((name) => [name, `*.${name}`]),
    },
    stream,
  );
}
