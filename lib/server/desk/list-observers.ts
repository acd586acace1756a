import type { Observer } from "@/lib/contracts/desk";
import { type Page, type PageQuery, Slug } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "../store/pages";
import { readObservers } from "./read-observers";

/** All are read for any page, because what waits on one depends on whether the others are silent. */
export async function listObservers(
  runtime: Runtime,
  { account }: Member,
  { cursor, limit }: PageQuery,
): Promise<Result<Page<Observer>>> {
  const after = readCursor(Slug, cursor);
  if (!after.ok) return after;
  const rest = (await readObservers(runtime, account)).filter(({ name }) => name > (after.value ?? ""));
  return ok(toPage(rest, limit, { key: ({ name }) => name, item: (observer) => observer }));
}
