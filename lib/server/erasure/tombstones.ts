import { refuse, type Refused } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Transaction } from "../store/database";
import { readErasure } from "./stored-erasure";

/** The answer to whoever asks for something that has been erased; undefined if it has not. */
export async function findErased(
  db: Transaction,
  accountId: string,
  itemId: string,
  noun: string,
): Promise<Refused | undefined> {
  const tombstone = await db.tombstone.findUnique({
    where: { accountId_itemId: { accountId, itemId } },
    include: { erasure: true },
  });
  if (!tombstone) return undefined;
  const { kind, by } = readErasure(tombstone.erasure);
  const how = kind === "retention" ? "under the account's retention period" : `by ${by.name}`;
  const when = `${tombstone.at.toISOString().slice(0, 16).replace("T", " at ")} UTC`;
  return refuse("erased", `This ${noun} was erased ${how} on ${when}.`);
}

export async function erasedOrMissing(
  db: Transaction,
  account: string,
  id: string,
  noun: string,
): Promise<Refused> {
  return (await findErased(db, account, id, noun)) ?? notFound(noun);
}

/** A source can be published, and so erased, again. */
export async function addTombstones(
  db: Transaction,
  account: string,
  erasure: string,
  ids: string[],
  at: Date,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO tombstones (account_id, item_id, erasure_id, at)
    SELECT ${account}, unnest(${ids}::text[]), ${erasure}, ${at}
    ON CONFLICT (account_id, item_id) DO UPDATE SET erasure_id = excluded.erasure_id, at = excluded.at`;
}
