// An unsalted digest can confirm a guess, so an erased action keeps one only while that still guards the gate.
import { ok } from "@/lib/contracts/result";
import { SYSTEM } from "@/lib/domain/obligation/history";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { fenceOf, payloadFence } from "../store/fences";
import { HOLDS_ANOTHER_BACK } from "./obstacles";

const BATCH = 100;

/**
 * A fence is named by what it guards. With no row it stands at 0 again, which is safe only because the caller bumps
 * the account's fence, so that no save can have read it before.
 */
export async function deleteFences(tx: Transaction, accountId: string, names: string[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM fences WHERE account_id = ${accountId} AND name = ANY (${names}::text[]) AND NOT is_linked(account_id, name)`;
}

/** Gives the ids of those that had stopped guarding. The caller holds the account's fence. */
export async function dropDigests(
  tx: Transaction,
  account: string,
  ids: string[],
  now: Date,
): Promise<string[]> {
  const lapsed = await tx.$queryRaw<{ id: string; twin_key: string | null; payloads: string[] }[]>`
    SELECT id, twin_key, ARRAY(SELECT payload_digest FROM objections WHERE case_id = x.id) AS payloads FROM cases x
    WHERE id = ANY (${ids}::text[]) AND guards_until <= ${now} AND NOT ${HOLDS_ANOTHER_BACK}`;
  const cases = lapsed.map(({ id }) => id);

  await tx.case.updateMany({ where: { id: { in: cases } }, data: { twinKey: null, guardsUntil: null } });
  await tx.objection.deleteMany({ where: { caseId: { in: cases } } });
  await tx.$executeRaw`
    UPDATE calls k SET retry_key = '' FROM cases c
    WHERE c.id = ANY (${cases}::text[]) AND (k.account_id, k.actor, k.action_request_id) = (c.account_id, c.actor, c.request_id)`;
  const fences = lapsed.flatMap(({ twin_key: key, payloads }) => [
    ...(key === null ? [] : [fenceOf({ kind: "twin", key })]),
    ...payloads.map(payloadFence),
  ]);
  await deleteFences(tx, account, fences);
  return cases;
}

/** Sees to one account's. Returns whether more may be waiting. */
export async function dropLapsedDigests(runtime: Runtime): Promise<boolean> {
  const due = await runtime.prisma.$queryRaw<{ id: string; account_id: string }[]>`
    SELECT id, account_id FROM cases x WHERE guards_until <= now() AND NOT ${HOLDS_ANOTHER_BACK}
    ORDER BY guards_until LIMIT ${BATCH}`;
  const account = due[0]?.account_id;
  if (account === undefined) return false;

  const ids = due.flatMap(({ id, account_id }) => (account_id === account ? id : []));
  await transact(runtime, async (tx) => {
    const { now, record } = await lockAccount(tx, account, SYSTEM);
    const cases = await dropDigests(tx, account, ids, now);
    if (cases.length > 0) await record({ type: "erasure.digests-dropped", cases });
    return ok(null);
  });
  return true;
}
