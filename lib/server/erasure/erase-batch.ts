import { ErasableKind, type Erasable } from "@/lib/contracts/erasure";
import { ok } from "@/lib/contracts/result";
import type { Plan } from "@/lib/domain/erasure/plan-erasure";
import { addToTally, idsByKind } from "@/lib/domain/erasure/tally";
import { pruneFile } from "../datasets/prune-files";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact } from "../store/change-account";
import { databaseNow, type Transaction } from "../store/database";
import { ACCOUNT_FENCE, lockFences } from "../store/fences";
import { loadConfigInForce } from "../store/load-config";
import { Prisma, type Erasure as ErasureRow } from "../store/prisma/client";
import { findSelected, isAmong, type Selection } from "./erasable-rows";
import { eraseItems } from "./erase-items";
import { holdCollections } from "./erase-traces";
import { findPlan } from "./find-plan";
import { findReach, type Reach } from "./find-reach";
import { expiredBefore } from "./select-expired";
import { readErasure } from "./stored-erasure";
import { addTombstones } from "./tombstones";

/** The account's cases wait while a batch is erased, so it is small. */
const BATCH_ITEMS = 50;
/** PostgreSQL has room for a few thousand locks in all. */
const BATCH_FENCES = 500;

interface Turn {
  /** The places in the queue that it takes. */
  places: number[];
  plan: Plan;
  reach: Reach;
}

/** What retention chose may have come into use since. */
async function stillDue(db: Transaction, erasure: ErasureRow, items: Erasable[]): Promise<Erasable[]> {
  if (erasure.expiredBefore === null) return items;
  const expired = expiredBefore(erasure.accountId, erasure.expiredBefore);
  const selection: Selection = [...idsByKind(items)].map(([kind, ids]) => [
    kind,
    Prisma.sql`${isAmong(kind, ids)} AND ${expired[kind]}`,
  ]);
  return findSelected(db, erasure.accountId, selection, items.length);
}

async function planTurn(db: Transaction, erasure: ErasureRow, take: number): Promise<Turn> {
  const queued = await db.erasureItem.findMany({
    where: { erasureId: erasure.id },
    orderBy: { n: "asc" },
    take,
  });
  const items = queued.map(({ kind, itemId }) => ({ kind: ErasableKind.parse(kind), id: itemId }));
  const plan = await findPlan(db, erasure.accountId, await stillDue(db, erasure, items));
  return {
    places: queued.map(({ n }) => n),
    plan,
    reach: await findReach(db, erasure.accountId, plan.going),
  };
}

/** Plans again behind the fences. If that needs other fences, it does nothing, and a later turn takes those. */
async function takeTurn(runtime: Runtime, erasure: ErasureRow, guess: Turn): Promise<void> {
  const { id, accountId: account } = erasure;
  const { by } = readErasure(erasure);
  const { version, config } = await loadConfigInForce(runtime, account);
  await transact(runtime, async (tx) => {
    await holdCollections(tx, idsByKind(guess.plan.going).get("trace") ?? []);
    await lockFences(tx, account, [], [ACCOUNT_FENCE, ...guess.reach.fences]);
    const { now, record } = await lockAccount(tx, account, by);
    const { places, plan, reach } = await planTurn(tx, erasure, guess.places.length);
    const { configVersion } = await tx.account.findUniqueOrThrow({ where: { id: account } });
    const isHeld = reach.fences.every((fence) => guess.reach.fences.includes(fence));
    if (!isHeld || places[0] !== guess.places[0] || configVersion !== version) return ok(null);

    if (plan.going.length > 0) {
      const erased = await eraseItems({ tx, account, erasure: id, by, now, config }, plan.going, reach);
      const { note: _, ...askedFor } = erased;
      await addTombstones(tx, account, id, Object.values(askedFor).flat(), now);
      // This bumps the account's fence, so whatever was loaded before the erasure cannot be saved after it.
      await record({ type: "erasure.applied", erasure: id, erased });
    }
    const sofar = readErasure(await tx.erasure.findUniqueOrThrow({ where: { id } }));
    await tx.erasure.update({ where: { id }, data: { result: JSON.stringify(addToTally(sofar, plan)) } });
    await tx.erasureItem.deleteMany({ where: { erasureId: id, n: { in: places } } });
    return ok(null);
  });
}

/** Takes an erasure one step further. Returns whether it is done. */
export async function eraseBatch(runtime: Runtime, erasure: ErasureRow): Promise<boolean> {
  const { prisma } = runtime;
  let turn = await planTurn(prisma, erasure, BATCH_ITEMS);
  while (turn.reach.fences.length > BATCH_FENCES && turn.places.length > 1)
    turn = await planTurn(prisma, erasure, Math.floor(turn.places.length / 2));
  if (turn.places.length > 0) await takeTurn(runtime, erasure, turn);
  if (await prisma.erasureItem.findFirst({ where: { erasureId: erasure.id } })) return false;

  // A file's bytes are too many to delete while the account waits.
  while (await pruneFile(runtime));
  const finishedAt = await databaseNow(prisma);
  await prisma.erasure.updateMany({ where: { id: erasure.id, finishedAt: null }, data: { finishedAt } });
  return true;
}

/** Gives a turn to the erasure that has waited longest. Returns whether there was one. */
export async function eraseNext(runtime: Runtime): Promise<boolean> {
  const { prisma } = runtime;
  const next = await prisma.erasure.findFirst({ where: { finishedAt: null }, orderBy: { turnAt: "asc" } });
  if (!next) return false;
  await prisma.erasure.update({ where: { id: next.id }, data: { turnAt: await databaseNow(prisma) } });
  await eraseBatch(runtime, next);
  return true;
}
