import type { Runtime } from "../runtime/runtime";
import { batchedStatement } from "./batched-statement";
import type { Transaction } from "./database";
import type { ContentRow } from "./stored-event";

/** The database's `fence_use`. */
export interface FenceUse {
  name: string;
  /** Null for a fence that is changed without having been read. */
  counter: number | null;
  changed: boolean;
  /** The cases behind it must hear of the change, though none is linked to it. */
  fan_out: boolean;
}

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

export interface CaseSave extends Record<string, unknown> {
  account_id: string;
  fences: FenceUse[];
  state?: string;
  contents?: ContentRow[];
}

/** The arguments of `save_cases`. */
function pack(saves: CaseSave[]): [saves: string, texts: string] {
  const lines: string[] = [];
  function lineOf(json: string): number {
    if (json.includes("\n")) throw new Error("A state or a content is not one line of JSON");
    return lines.push(json);
  }
  const packed = saves.map((each) => ({
    ...each,
    state: each.state && lineOf(each.state),
    contents: each.contents?.map((content) => ({ ...content, body: lineOf(content.body) })),
  }));
  return [JSON.stringify(packed), lines.join("\n")];
}

interface SaveRow {
  saved: boolean;
  now: number;
}

const SAVE = "SELECT saved, millis(clock_timestamp())::float8 AS now FROM unnest(save_cases($1, $2)) saved";
/** The database writes a batch in shared statements only if none of its saves changes a fence. */
const saveTogether = batchedStatement<SaveRow, CaseSave>("save-cases", SAVE, pack);
const saveInTurn = batchedStatement<SaveRow, CaseSave>("save-cases", SAVE, pack);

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
  const [saves, texts] = pack([changes]);
  const [{ saved }] = await tx.$queryRaw<[{ saved: boolean }]>`
    SELECT unnest(save_cases(${saves}::text::jsonb, ${texts})) AS saved`;
  return saved;
}
