import { setTimeout as sleep } from "node:timers/promises";
import { LOG_LIMITS } from "@/lib/contracts/log-limits";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { NO_LOG } from "./log-key";
import { sealBatch, type SignedCheckpoint } from "./seal-batch";
import { sealedByAnother } from "./sealed-by-another";

/** Waiting for another sealer holds no connection. */
const RETRY_MS = 20;

/** A checkpoint that covers all that was committed before the call. It does the sealing itself if nobody else is. */
export async function sealNow(
  runtime: Runtime,
  account: string,
  waitMs: number = LOG_LIMITS.sealWaitMs,
): Promise<Result<SignedCheckpoint>> {
  const deadline = performance.now() + waitMs;
  const [log] = await runtime.prisma.$queryRaw<{ last: bigint | null }[]>`
    SELECT (SELECT max(id) FROM log_queue WHERE account_id = ${account}) AS last FROM logs WHERE account_id = ${account}`;
  if (!log) return refuse("conflict", NO_LOG);
  const last = log.last ?? 0n;

  do {
    const sealed = await sealBatch(runtime, account);
    if (!sealed) {
      const signed = await sealedByAnother(runtime, account, last);
      if (signed) return ok(signed);
      await sleep(RETRY_MS);
    } else if (!sealed.ok) return sealed;
    else if (sealed.value.fullAt === null || sealed.value.fullAt >= last) return ok(sealed.value.signed);
  } while (performance.now() < deadline);
  return refuse("unavailable", "The log is still sealing what came before. Send the same request again.");
}
