import { z } from "zod";

/** Network errors, SQLSTATE classes 08, 53 and 57, deadlocks and a demoted primary, and Prisma's codes for the same. */
const OUTAGE_CODE =
  /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)|(08|53|57)...|40P01|25006|P10\d\d|P2024|P2028|P2037)$/;

/** `pg` gives these no code, and Prisma's raw queries pass on only the words. */
const OUTAGE_MESSAGE =
  /connection terminated|terminating connection|timeout exceeded when trying to connect|not queryable|reach database server|closed the connection|database system is|accepting connections|read-only transaction/i;

const Adapted = z.object({ cause: z.object({ originalCode: z.string() }) });

/** Prisma has one code for most of what PostgreSQL says, and keeps the SQLSTATE deep inside. */
const SqlState = z
  .union([
    Adapted,
    z
      .object({ meta: z.object({ driverAdapterError: Adapted }) })
      .transform(({ meta }) => meta.driverAdapterError),
  ])
  .transform(({ cause }) => cause.originalCode);

/** Whether an error says that the database is away or overloaded, rather than that Obligo is at fault. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if ("code" in error && OUTAGE_CODE.test(String(error.code))) return true;
  if (OUTAGE_CODE.test(SqlState.safeParse(error).data ?? "")) return true;
  return OUTAGE_MESSAGE.test(error.message) || isOutage(error.cause);
}
