import type pg from "pg";
import { ERASED } from "@/lib/contracts/erasure-limits";
import type { Trace } from "@/lib/contracts/trace";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { assembleTrace, type Part } from "@/lib/domain/trace/assemble-trace";
import { erasedTrace } from "@/lib/domain/trace/trace";
import { batchesOf } from "../store/batches-of";

const MIB = 1024 * 1024;
const BATCH_BYTES = 8 * MIB;

export type Connection = Pick<pg.ClientBase, "query">;

export interface PinnedTrace {
  trace: string;
  parts: number[];
}

interface Sized extends PinnedTrace {
  name: string;
  bytes: number;
}

const fits = ({ bytes }: Sized): boolean => bytes <= TRACE_LIMITS.traceMib * MIB;

async function measure(db: Connection, pinned: PinnedTrace[]): Promise<Sized[]> {
  const { rows } = await db.query<Sized>(
    `SELECT w.trace, w.parts, t.name,
       (SELECT coalesce(sum(bytes), 0)::float8 FROM trace_parts WHERE id = ANY (w.parts)) AS bytes
     FROM ROWS FROM (jsonb_to_recordset($1) AS (trace text, parts bigint[])) WITH ORDINALITY w (trace, parts, n)
     JOIN traces t ON t.id = w.trace ORDER BY w.n`,
    [JSON.stringify(pinned)],
  );
  return rows;
}

/** In order, with a few megabytes in memory at a time. One that is too large to load has only a fault, and so is unknown. */
export async function* loadTraces(db: Connection, pinned: PinnedTrace[]): AsyncGenerator<Trace> {
  for (const batch of batchesOf(await measure(db, pinned), ({ bytes }) => bytes, BATCH_BYTES)) {
    const { rows } = await db.query<{ id: string; body: string }>(
      "SELECT id, body FROM trace_parts WHERE id = ANY ($1)",
      [batch.filter(fits).flatMap(({ parts }) => parts)],
    );
    const bodies = new Map(rows.map(({ id, body }) => [id, body]));
    for (const each of batch) {
      const id = JSON.parse(each.name) as string;
      const parts = each.parts.flatMap((part) => bodies.get(String(part)) ?? []);
      // Only an erasure takes a part away.
      if (fits(each) && parts.length === 0) {
        yield erasedTrace(ERASED);
        continue;
      }
      yield fits(each)
        ? assembleTrace(
            id,
            parts.map((body) => JSON.parse(body) as Part),
          )
        : {
            id,
            events: [],
            effects: "shown",
            faults: [`It is over ${TRACE_LIMITS.traceMib} MiB, and was not read.`],
          };
    }
  }
}
