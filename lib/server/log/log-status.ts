import { LIMITS } from "@/lib/contracts/limits";
import type { LogStatus } from "@/lib/contracts/log";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { readCheckpoint } from "@/lib/domain/log/checkpoint";
import type { Runtime } from "../runtime/runtime";
import { NO_LOG, signerOf } from "./log-key";
import { sealNow } from "./seal-now";
import { writeVerifierKey } from "./signed-note";

/** The latest signed checkpoint, and how far behind it is. It seals nothing. */
export async function readLogStatus(runtime: Runtime, account: string): Promise<Result<LogStatus>> {
  const { prisma } = runtime;
  const log = await prisma.log.findUnique({ where: { accountId: account } });
  if (!log) return refuse("conflict", NO_LOG);
  const [queue] = await prisma.$queryRaw<[{ waiting: number; since: Date | null }]>`
    SELECT count(*)::int AS waiting, min(queued_at) AS since
    FROM (SELECT queued_at FROM log_queue WHERE account_id = ${account} ORDER BY id LIMIT ${LIMITS.count}) oldest`;
  return ok({
    checkpoint: log.checkpoint,
    size: readCheckpoint(log.checkpoint ?? "")?.size ?? 0,
    sealed_at: log.sealedAt?.toISOString() ?? null,
    key: writeVerifierKey(signerOf(runtime, log.origin)),
    waiting: queue.waiting,
    waiting_since: queue.since?.toISOString() ?? null,
    fault: log.fault,
  });
}

/** A log that cannot be sealed still answers, with its `fault`, so that an audit can find what is wrong. */
export async function getCheckpoint(
  runtime: Runtime,
  account: string,
  waitMs?: number,
): Promise<Result<LogStatus>> {
  const sealed = await sealNow(runtime, account, waitMs);
  return !sealed.ok && sealed.refusal.code === "unavailable" ? sealed : readLogStatus(runtime, account);
}
