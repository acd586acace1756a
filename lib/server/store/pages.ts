import { z } from "zod";
import type { Page } from "@/lib/contracts/fields";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { Prisma } from "./prisma/client";

export const LATEST_MILLIS = 1e14;

/** A time in a cursor, bounded so that it is always a valid date. */
export const Millis = z.int().min(0).max(LATEST_MILLIS);

/** The sort key of a list that is ordered by a time, in milliseconds, and then an id. */
export const TimeKey = z.tuple([Millis, z.string().regex(/^\w+$/)]);
export type TimeKey = z.output<typeof TimeKey>;

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The sort key that a cursor carries, or null on the first page. */
export function readCursor<Key extends z.ZodType>(
  key: Key,
  cursor: string | undefined,
): Result<z.output<Key> | null> {
  if (cursor === undefined) return ok(null);
  const parsed = key.safeParse(readJson(Buffer.from(cursor, "base64url").toString()));
  if (parsed.success) return ok(parsed.data);
  return invalid({ path: "cursor", message: "is not a next_cursor of this list" });
}

export function toCursor(key: unknown): string {
  return Buffer.from(JSON.stringify(key)).toString("base64url");
}

/** Makes a page from rows that were fetched with one to spare, which shows whether more follow. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  shape: { key: (row: Row) => unknown; item: (row: Row) => Item },
): Page<Item> {
  const kept = rows.slice(0, limit);
  const last = rows.length > limit ? kept.at(-1) : undefined;
  return {
    items: kept.map(shape.item),
    next_cursor: last ? toCursor(shape.key(last)) : null,
  };
}

/** Whether a row comes after a cursor, in a list that is ordered by these two columns. */
export function beyond(columns: string, direction: "ASC" | "DESC", key: TimeKey | null): Prisma.Sql {
  if (!key) return Prisma.sql`true`;
  const comparison = Prisma.raw(`(${columns}) ${direction === "ASC" ? ">" : "<"}`);
  return Prisma.sql`${comparison} (${new Date(key[0]).toISOString()}::timestamptz, ${key[1]})`;
}

/** For Prisma: the rows after a cursor, in a list that is newest first. */
export function olderThan(key: TimeKey | null): {
  OR?: { createdAt: Date | { lt: Date }; id?: { lt: string } }[];
} {
  if (!key) return {};
  const createdAt = new Date(key[0]);
  return { OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { lt: key[1] } }] };
}

/** The key of a list that is ordered by when its rows were made, as `olderThan` reads it. */
export function createdKey({ createdAt, id }: { createdAt: Date; id: string }): TimeKey {
  return [createdAt.getTime(), id];
}
