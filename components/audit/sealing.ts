import type { UseQueryResult } from "@tanstack/react-query";
import { useApi } from "@/components/api/use-api";
import { formatCount } from "@/components/shell/format-count";
import { useConsole } from "@/components/shell/use-console";
import { LIMITS } from "@/lib/contracts/limits";
import type { LogStatus } from "@/lib/contracts/log";

/** The sealer takes a turn twice a second, so anything that has waited this long is late. */
const LATE_MS = 30_000;
const POLL_MS = 3000;

export type Sealing = "current" | "behind" | "stopped";

/** It is behind while it still makes progress, and has stopped once it makes none. */
export function sealingOf({ fault, waiting_since, sealed_at }: LogStatus, nowMs: number): Sealing {
  const isLate = (at: string): boolean => nowMs - Date.parse(at) > LATE_MS;
  if (fault !== null) return "stopped";
  if (waiting_since === null || !isLate(waiting_since)) return "current";
  return sealed_at === null || isLate(sealed_at) ? "stopped" : "behind";
}

export function describeWaiting({ waiting }: LogStatus): string {
  return `${formatCount({ count: waiting, more: waiting >= LIMITS.count })} ${waiting === 1 ? "event" : "events"}`;
}

/** A seal does not move the pulse, so one component on the page `polls`. */
export function useLogStatus({ polls } = { polls: false }): UseQueryResult<LogStatus> {
  return useApi(
    "GET /audit/status",
    { account: useConsole().account.id },
    { refetchInterval: polls && POLL_MS },
  );
}
