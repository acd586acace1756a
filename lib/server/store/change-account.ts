import type { Party } from "@/lib/contracts/fields";
import type { Refused, Result } from "@/lib/contracts/result";
import { REPLAYED_CHANGES, type AccountChange, type Agreed } from "@/lib/domain/account/account-change";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import type { Member } from "../access/caller";
import { readmit } from "../access/readmit";
import type { Runtime } from "../runtime/runtime";
import type { Transaction } from "./database";
import { ACCOUNT_FENCE, bumpFence, lockFence } from "./fences";

const ACCOUNT_EVENT_SCHEMA = 1;
const TRANSACTION_LIMITS = { maxWait: 5000, timeout: 30_000 };

export interface AccountWriter {
  tx: Transaction;
  /** The database's time, taken once the account's fence was held. */
  now: Date;
  /** Bumps the fence and appends to the account's history. Every change that is made must be recorded. */
  record: (change: AccountChange & Agreed) => Promise<void>;
}

/** Takes the account's fence for the rest of a transaction. No case of the account is saved meanwhile. */
export async function lockAccount(tx: Transaction, account: string, by: Party): Promise<AccountWriter> {
  const now = await lockFence(tx, account, ACCOUNT_FENCE);

  async function record({ type, ...data }: AccountChange & Agreed): Promise<void> {
    const seq = await bumpFence(tx, account, ACCOUNT_FENCE, REPLAYED_CHANGES.includes(type));
    await tx.accountEvent.create({
      data: {
        accountId: account,
        seq,
        type,
        at: now,
        by,
        schemaVersion: ACCOUNT_EVENT_SCHEMA,
        data: canonicalJson(data),
      },
    });
  }
  return { tx, now, record };
}

class Rollback extends Error {
  constructor(readonly refused: Refused) {
    super(refused.refusal.detail);
  }
}

/** Runs work in one transaction, which a refusal rolls back. */
export async function transact<Value>(
  runtime: Runtime,
  work: (tx: Transaction) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  try {
    return await runtime.prisma.$transaction(async (tx) => {
      const result = await work(tx);
      if (!result.ok) throw new Rollback(result);
      return result;
    }, TRANSACTION_LIMITS);
  } catch (error) {
    if (error instanceof Rollback) return error.refused;
    throw error;
  }
}

/**
 * Changes an account's settings behind its fence, so that once this returns no start succeeds on the
 * old state, on any process. Do slow work, such as hashing a password, before calling it.
 */
export async function changeAccount<Value>(
  runtime: Runtime,
  member: Member,
  work: (writer: AccountWriter) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const { account } = member;
  const result = await transact(runtime, async (tx) => {
    const writer = await lockAccount(tx, account, member.party);
    const admitted = await readmit(tx, member);
    return admitted.ok ? work(writer) : admitted;
  });
  if (result.ok) runtime.wakeups.accountChanged(account);
  return result;
}
