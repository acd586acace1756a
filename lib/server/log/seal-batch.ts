import { ok, refuse, type Result } from "@/lib/contracts/result";
import { writeCheckpoint, type Checkpoint } from "@/lib/domain/log/checkpoint";
import type { Runtime } from "../runtime/runtime";
import { inTransaction } from "../store/in-transaction";
import { appendEntries, type Appended } from "./append-entries";
import { signerOf } from "./log-key";
import type { Queryable } from "./read-rows";
import { rememberSigned, resumeTree, type LogRow } from "./resume-tree";
import { signNote, writeVerifierKey } from "./signed-note";

export interface SignedCheckpoint extends Checkpoint {
  /** The signed note, which is what to keep or send. */
  note: string;
}

type Sealed = Appended & { signed: SignedCheckpoint };

/** The time-out frees the log from a process that has frozen, or lost its network, while it holds the lock. */
const LOCK = `
  SELECT account_id AS account, origin, checkpoint, fault,
    set_config('idle_in_transaction_session_timeout', '30s', true)
  FROM logs WHERE account_id = $1 FOR UPDATE SKIP LOCKED`;

async function noteFault(runtime: Runtime, db: Queryable, log: LogRow, fault: string): Promise<void> {
  if (log.fault === fault) return;
  await db.query("UPDATE logs SET fault = $2 WHERE account_id = $1", [log.account, fault]);
  runtime.log.error({ account: log.account }, `Sealing has stopped. ${fault}`);
}

async function sealLocked(runtime: Runtime, db: Queryable, log: LogRow): Promise<Result<Sealed>> {
  const { account, origin } = log;
  const tree = await resumeTree(runtime, db, log);
  if (!tree.ok) {
    await noteFault(runtime, db, log, tree.refusal.detail);
    return refuse("conflict", `Sealing has stopped. ${tree.refusal.detail}`);
  }

  const appended = await appendEntries(db, account, tree.value);
  const checkpoint = { origin, size: tree.value.size, root: tree.value.root() };
  const signer = signerOf(runtime, origin);
  const note = signNote(writeCheckpoint(checkpoint), signer);
  // Ed25519 gives the same signature for the same text, so with nothing new there is nothing to write.
  await db.query(
    `UPDATE logs SET checkpoint = $2, key = $3, fault = NULL,
       sealed_at = CASE WHEN checkpoint = $2 THEN sealed_at ELSE clock_timestamp() END
     WHERE account_id = $1 AND (checkpoint, key, fault) IS DISTINCT FROM ($2, $3, NULL)`,
    [account, note, writeVerifierKey(signer)],
  );
  return ok({ ...appended, signed: { ...checkpoint, note } });
}

/**
 * Seals one batch. Its entries, its checkpoint and its leaving the queue are one transaction, so a crash
 * leaves all or none. Null means that another is sealing.
 */
export async function sealBatch(runtime: Runtime, account: string): Promise<Result<Sealed> | null> {
  // A refusal is committed too, since it notes the fault.
  const committed = await inTransaction(runtime.pool, async (db) => {
    const [log] = (await db.query<LogRow>(LOCK, [account])).rows;
    return ok(log ? await sealLocked(runtime, db, log) : null);
  });
  const sealed = committed.ok ? committed.value : committed;
  if (sealed?.ok) rememberSigned(runtime, account, sealed.value.signed);
  return sealed;
}
