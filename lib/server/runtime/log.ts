import { destination, type DestinationStream, type Logger, pino, stdTimeFunctions } from "pino";
import { describeError } from "./describe-error";
import type { ServerSettings } from "./environment";

const SECRET_FIELDS = ["password", "secret", "token", "permit", "databaseUrl", "authorization", "cookie"];

/**
 * A last defence, for a library's message that quotes a credential: a URL's password, a key or webhook secret,
 * a bearer or link token, and a cookie or permit. None can match a quote or a backslash, so the line stays JSON.
 */
const CREDENTIALS =
  /(?<=:\/\/[^\s"\\/:@]{0,200}:)[^\s"\\/]+(?=@)|\b(?:obl|whsec)_[\w+/=-]{20,}|(?<=Bearer |token=)[^\s"\\&]+|\beyJ[\w-]{10,}\.[\w.-]+/g;

/** One JSON line for each entry, on standard error. Standard output is for the person who started Obligo. */
export function createLog(
  level: ServerSettings["logLevel"],
  stream: DestinationStream = destination({ fd: 2, sync: true }),
): Logger {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: SECRET_FIELDS.flatMap((name) => [name, `*.${name}`]),
      hooks: {
        // Given no text, pino would use the error's own message, which no serializer sees.
        logMethod(args, write) {
          if (args.length === 1 && typeof args[0] === "object") write.call(this, args[0], "");
          else write.apply(this, args);
        },
        streamWrite: (line) => line.replace(CREDENTIALS, "[Redacted]"),
      },
    },
    stream,
  );
}
