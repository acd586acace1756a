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

const saveCase = batchedStatement<{ saved: boolean }>("save-cases", "SELECT unnest(save_cases($1)) AS saved");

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
  const { saved } = await saveCase(runtime.pool, changes);
  if (!saved) runtime.metrics?.saveWasStale();
  return saved;
}

/** The same within a transaction, for a change that writes more than its case. */
export async function saveWithin(tx: Transaction, changes: CaseSave): Promise<boolean> {
  const [{ saved }] = await tx.$queryRaw<[{ saved: boolean }]>`
    SELECT unnest(save_cases(${JSON.stringify([changes])}::text::json)) AS saved`;
  return saved;
}
