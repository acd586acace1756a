import type { Result } from "@/lib/contracts/result";
import { auditLog, type Audit } from "@/lib/domain/log/audit-log";
import type { Runtime } from "@/lib/server/runtime/runtime";
import { listEntries } from "@/lib/server/log/list-entries";
import { listUnlogged } from "@/lib/server/log/list-unlogged";
import { getCheckpoint } from "@/lib/server/log/log-status";
import { proveConsistency } from "@/lib/server/log/prove";
import { trustingOwn } from "@/lib/server/log/signed-note";

async function answered<Value>(asked: Promise<Result<Value>>): Promise<Value> {
  const result = await asked;
  if (result.ok) return result.value;
  throw new Error(`The log cannot be audited: ${result.refusal.detail}`);
}

/** The audit of `obligo verify --since`, straight from the database and with the server's own key. It first seals what waits. */
export async function auditStoredLog(runtime: Runtime, account: string): Promise<Audit> {
  const status = await answered(getCheckpoint(runtime, account, Infinity));
  return auditLog({
    status,
    open: trustingOwn(status.key),
    source: {
      entries: (query) => answered(listEntries(runtime, account, query)),
      unlogged: (cursor) => answered(listUnlogged(runtime, account, cursor)),
      consistency: (query) => answered(proveConsistency(runtime, account, query)),
    },
  });
}
