import type { Party } from "@/lib/contracts/fields";
import { lockAccount, type AccountWriter } from "../store/change-account";
import type { Transaction } from "../store/database";
import { ACCOUNT_FENCE } from "../store/fences";

/** Takes the fences of several accounts in the order in which a batch of saves does, so that the two cannot deadlock. */
export async function lockAccounts(
  tx: Transaction,
  accounts: string[],
  by: Party,
): Promise<Map<string, AccountWriter>> {
  const ordered = await tx.$queryRaw<{ id: string }[]>`
    SELECT id FROM accounts WHERE id = ANY (${accounts}::text[]) ORDER BY fence_lock_key(id, ${ACCOUNT_FENCE})`;
  const writers = new Map<string, AccountWriter>();
  for (const { id } of ordered) writers.set(id, await lockAccount(tx, id, by));
  return writers;
}
