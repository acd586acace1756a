import { ok, refuse, type Result } from "@/lib/contracts/result";
import { openCheckpoint, type Checkpoint } from "@/lib/domain/log/checkpoint";
import { Frontier, sameHash, type TreeHead } from "@/lib/domain/log/merkle";
import { consistencyNodes, provesConsistency } from "@/lib/domain/log/proofs";
import type { Runtime } from "../runtime/runtime";
import { signerOf } from "./log-key";
import type { Queryable } from "./read-rows";
import { trusting } from "./signed-note";
import { loadTree } from "./stored-tree";

export interface LogRow {
  account: string;
  origin: string;
  checkpoint: string | null;
  fault: string | null;
}

/** By account. An older checkpoint that is put back is truly signed, so only memory can tell that it is old. */
const lastSigned = new WeakMap<Runtime, Map<string, Checkpoint & { note: string }>>();

export function rememberSigned(
  runtime: Runtime,
  account: string,
  signed: Checkpoint & { note: string },
): void {
  const known = lastSigned.get(runtime) ?? new Map<string, typeof signed>();
  // Two seals commit in turn, but their replies can cross.
  if (signed.size >= (known.get(account)?.size ?? 0)) lastSigned.set(runtime, known.set(account, signed));
}

function openStored(runtime: Runtime, { account, origin, checkpoint }: LogRow): TreeHead | undefined {
  // Under another account's name, whatever was signed would fork that one's log.
  if (!origin.startsWith(`obligo/${account}/`)) return undefined;
  if (checkpoint === null) return { size: 0, root: new Frontier().root() };
  const { previousKey } = runtime.settings.log;
  const keys = [
    signerOf(runtime, origin),
    ...(previousKey ? [{ name: origin, publicKey: previousKey }] : []),
  ];
  return openCheckpoint(checkpoint, trusting(keys));
}

async function continues(db: Queryable, account: string, older: TreeHead, newer: TreeHead): Promise<boolean> {
  if (older.size === 0) return true;
  if (older.size >= newer.size) return older.size === newer.size && sameHash(older.root, newer.root);
  const nodes = consistencyNodes(older.size, newer.size);
  return provesConsistency(older, newer, nodes.map((await loadTree(db, account, nodes)).hash));
}

/**
 * The edge of the tree that the last checkpoint signed. Nothing in the database is taken on trust: the key vouches
 * for the root, and the root for the edge, so whatever is added to it is consistent with that checkpoint.
 */
export async function resumeTree(runtime: Runtime, db: Queryable, log: LogRow): Promise<Result<Frontier>> {
  const { account } = log;
  const own = lastSigned.get(runtime)?.get(account);
  const head = own?.note === log.checkpoint ? own : openStored(runtime, log);
  if (!head)
    return refuse(
      "conflict",
      "The log's last checkpoint is not signed by this server's key. If OBLIGO_SECRET has changed, put it back, or set OBLIGO_PREVIOUS_LOG_KEY to the key that you kept.",
    );
  if (own && !(own.origin === log.origin && (await continues(db, account, own, head))))
    return refuse("conflict", "The log no longer begins with what this server last signed.");

  const whole = { start: 0, end: head.size };
  const tree = await loadTree(db, account, [whole]);
  if (!sameHash(tree.hash(whole), head.root))
    return refuse("conflict", "The log's stored hashes do not match its last checkpoint.");

  const beyond = await db.query("SELECT FROM log_entries WHERE account_id = $1 AND index >= $2 LIMIT 1", [
    account,
    head.size,
  ]);
  if (beyond.rowCount) return refuse("conflict", "The log has entries beyond its last checkpoint.");
  return ok(new Frontier(head.size, tree.subtrees(whole)));
}
