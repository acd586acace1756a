import type pg from "pg";
import { counted } from "@/lib/domain/text/phrases";
import type { TraceFile } from "@/lib/domain/trace/read-traces";
import { outcomeOf } from "@/lib/domain/trace/trace";

/** Of the traces that this transaction has added. */
async function countNamesakes(db: pg.ClientBase, collection: string): Promise<number> {
  const { rows } = await db.query<{ count: number }>(
    `SELECT count(*)::int FROM traces WHERE collection_id = $1 AND created_at = now()::timestamptz(3)
       AND name IN (SELECT name FROM traces WHERE collection_id = $1 AND created_at < now()::timestamptz(3))`,
    [collection],
  );
  return rows[0]?.count ?? 0;
}

/** What was read without fault, and may still not be what its sender meant. Call it once the parts are stored. */
export async function importWarnings(
  db: pg.ClientBase,
  collection: string,
  file: TraceFile,
): Promise<string[]> {
  if (file.format !== "conversations") return [];
  const ungraded = [...file.parts.values()].filter(
    (part) => "events" in part && outcomeOf(part) === "unknown",
  ).length;
  const namesakes = await countNamesakes(db, collection);
  return [
    ungraded > 0 &&
      `No outcome could be read for ${counted(ungraded, "trace")}. Give each a "reward" of 1 or 0, or an "outcome" of pass or fail.`,
    namesakes > 0 &&
      `The collection has other content under the name of ${counted(namesakes, "trace")}, and both count. A conversation that has grown since it was imported is there twice.`,
  ].filter((warning) => warning !== false);
}
