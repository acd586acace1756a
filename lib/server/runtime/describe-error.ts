import { z } from "zod";
import { errorCode, errorMessage } from "./startup-error";

const MAX_CAUSES = 4;
const WITHHELD = "(withheld, since it may quote data)";

/** Parsers quote their input, and Prisma its arguments and whatever PostgreSQL said. */
const QUOTING_TYPES = /^(SyntaxError|YAML|\$?Zod|Prisma|DriverAdapter)/;

/** The SQLSTATEs whose messages name only connections, limits and parts of the schema. 42601 quotes a search. */
const PLAIN_STATES = /^(?!42601)(08|23|25|28|3D|40|42|53|55|57|P0)/;

const FromPostgres = z.union([
  z.object({ severity: z.string(), code: z.string(), message: z.string() }),
  z
    .object({ originalCode: z.string(), originalMessage: z.string() })
    .transform(({ originalCode, originalMessage }) => ({ code: originalCode, message: originalMessage })),
]);

const FromPrisma = z.object({ meta: z.object({ driverAdapterError: z.unknown() }) });

/** A stack begins with the message, which may itself have lines that look like frames. */
function framesOf({ stack = "", message }: Error): string {
  return stack
    .replace(message, "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line))
    .join("\n");
}

/** What the log may say of an error. A database error also carries the row that failed, and the client with its password. */
export function describeError(error: unknown, depth = 0): object {
  const postgres = FromPostgres.safeParse(error).data;
  if (postgres) {
    const { code, message } = postgres;
    const stack = error instanceof Error ? framesOf(error) : undefined;
    return { type: "PostgreSQL", code, message: PLAIN_STATES.test(code) ? message : WITHHELD, stack };
  }
  if (!(error instanceof Error)) return { type: typeof error, message: WITHHELD };

  const cause = error.cause ?? FromPrisma.safeParse(error).data?.meta.driverAdapterError;
  return {
    type: error.name,
    code: errorCode(error),
    message: QUOTING_TYPES.test(error.name) ? WITHHELD : errorMessage(error),
    stack: framesOf(error),
    cause: cause && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}
