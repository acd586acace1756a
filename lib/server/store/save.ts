import type { Runtime } from "../runtime/runtime";
import { batchedStatement } from "./batched-statement";
import type { Transaction } from "./database";

/** The database's `fence_use`. */
export interface FenceUse {
  name: string;
  /** Null for a fence that is changed without having been read. */
  counter: number | null;
  changed: boolean;
  /** The cases behind it must hear of the change, though none is linked to it. */
  fan_out: boolean;
}

interface SaveRow {
  saved: boolean;
  now: number;
}

const SAVE = "SELECT saved, millis(clock_timestamp())::float8 AS now FROM unnest(save_cases($1)) saved";
/** The database writes a batch in shared statements only if none of its saves changes a fence. */
const saveTogether = batchedStatement<SaveRow>("save-cases", SAVE);
const saveInTurn = batchedStatement<SaveRow>("save-cases", SAVE);

export function fenceUses(
  read: Record<string, number>,
  changed: readonly string[],
  fanOut?: string,
): FenceUse[] {
  return [...new Set([...Object.keys(read), ...changed])].map((name) => ({
    name,
    counter: read[name] ?? null,
    changed: changed.includes(name),
    fan_out: name === fanOut,
  }));
}

export type CaseSave = { account_id: string; fences: FenceUse[] } & Record<string, unknown>;

/** Writes a `case_save`. Returns false, having written nothing, if it has gone stale. */
export async function save(runtime: Runtime, changes: CaseSave): Promise<boolean> {
  const send = changes.fences.some(({ changed }) => changed) ? saveInTurn : saveTogether;
  const { saved, now } = await send(runtime.pool, changes);
  runtime.guesses.clock.hear(now);
  if (!saved) runtime.metrics?.saveWasStale();
  return saved;
}

/** The same within a transaction, for a change that writes more than its case. */
export async function saveWithin(tx: Transaction, changes: CaseSave): Promise<boolean> {
  const [{ saved }] = await tx.$queryRaw<[{ saved: boolean }]>`
    SELECT unnest(save_cases(${JSON.stringify([changes])}::text::jsonb)) AS saved`;
  return saved;
}
