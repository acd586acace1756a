import type { Runtime } from "../runtime/runtime";
import type { Chore } from "../runtime/sweeper";
import { signerOf } from "./log-key";
import { sealBatch } from "./seal-batch";
import { keyMaterial } from "./signed-note";

/** Logs with rows that wait, with a fault that may have been mended, or whose checkpoint another key signed. */
const DUE = `
  SELECT account_id AS account FROM logs l
  WHERE fault IS NOT NULL OR strpos(key, $1) = 0
    OR (SELECT true FROM log_queue q WHERE q.account_id = l.account_id ORDER BY id DESC LIMIT 1)`;

/** One batch of each, so that a busy account does not keep the others waiting. */
async function sealLogs(runtime: Runtime, stopping: AbortSignal): Promise<boolean> {
  const key = keyMaterial(signerOf(runtime, "")).toString("base64");
  const { rows } = await runtime.pool.query<{ account: string }>({
    name: "logs-due",
    text: DUE,
    values: [key],
  });
  const failures: unknown[] = [];
  let more = false;
  for (const { account } of rows) {
    if (stopping.aborted) break;
    const sealed = await sealBatch(runtime, account).catch((error: unknown) => void failures.push(error));
    more ||= sealed?.ok === true && sealed.value.fullAt !== null;
  }
  if (failures.length > 0 && !more) throw failures[0];
  return more;
}

export const LOG_CHORES: Chore[] = [{ name: "Seals of the log", everyMs: 500, run: sealLogs }];
