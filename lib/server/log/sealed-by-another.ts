import { ok } from "@/lib/contracts/result";
import { writeCheckpoint } from "@/lib/domain/log/checkpoint";
import type { Runtime } from "../runtime/runtime";
import { inTransaction } from "../store/in-transaction";
import { signerOf } from "./log-key";
import { resumeTree, type LogRow } from "./resume-tree";
import type { SignedCheckpoint } from "./seal-batch";
import { signNote } from "./signed-note";

const CAUGHT_UP = `
  SELECT account_id AS account, origin, checkpoint, fault FROM logs
  WHERE account_id = $1 AND fault IS NULL AND NOT EXISTS (SELECT FROM log_queue WHERE account_id = $1 AND id <= $2)`;

/**
 * The stored checkpoint, if it covers the queue up to `last` and is the very one that this process would sign.
 * Under load other sealers may hold the lock for ever, one after the other, and this needs none.
 */
export async function sealedByAnother(
  runtime: Runtime,
  account: string,
  last: bigint,
): Promise<SignedCheckpoint | undefined> {
  const found = await inTransaction<SignedCheckpoint | undefined>(runtime.pool, async (db) => {
    await db.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    const [log] = (await db.query<LogRow>(CAUGHT_UP, [account, last])).rows;
    if (!log) return ok(undefined);
    const tree = await resumeTree(runtime, db, log);
    if (!tree.ok) return tree;
    const checkpoint = { origin: log.origin, size: tree.value.size, root: tree.value.root() };
    const note = signNote(writeCheckpoint(checkpoint), signerOf(runtime, log.origin));
    return ok(note === log.checkpoint ? { ...checkpoint, note } : undefined);
  });
  // Whatever is wrong with the log is for whoever holds the lock to record.
  return found.ok ? found.value : undefined;
}
