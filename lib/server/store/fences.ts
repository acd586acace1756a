import type { Read } from "@/lib/domain/action/reads";
import { datasetSourceId } from "@/lib/domain/dataset/dataset";
import { databaseNow, type Transaction } from "./database";

/** Guards all that decisions read from an account: halt, config, memberships, keys and grants. */
export const ACCOUNT_FENCE = "account";

export const PAYLOAD_FENCE_PREFIX = "payload:";

/** Guards the question whether an action with this payload has been rejected or revoked. */
export function payloadFence(payloadDigest: string): string {
  return PAYLOAD_FENCE_PREFIX + payloadDigest;
}

/** Makes uses of these grants take turns, and says which cases to look at again. An actor has no slash. */
export function grantsFence({ actor, operation }: { actor: string; operation: string }): string {
  return `grants:${actor}/${operation}`;
}

export function fenceOf({ kind, key }: Pick<Read, "kind" | "key">): string {
  return `${kind}:${key}`;
}

export function datasetFence(name: string): string {
  return fenceOf({ kind: "source", key: datasetSourceId(name) });
}

/** Only says which reports to look at again. The account's fence is what guards a definition. */
export function definitionFence(name: string): string {
  return `definition:${name}`;
}

/** Likewise says which statements to look at again, when the directory or the wording rules change. */
export const DIRECTORY_FENCE = "directory";

/** Held while a cohort is made, so that an erasure sees every cohort that may be reading a trace. */
export const COHORTS_FENCE = "cohorts";

/** Guards a subject's records, and the list of refs under which its state is published. */
export function subjectFence(subject: string): string {
  return `subject:${subject}`;
}

/** Takes several fences in the order in which saves take them, so that the two cannot deadlock. */
export async function lockFences(
  tx: Transaction,
  account: string,
  read: string[],
  changed: string[],
): Promise<void> {
  await tx.$executeRaw`
    SELECT CASE WHEN changed THEN pg_advisory_xact_lock(key) ELSE pg_advisory_xact_lock_shared(key) END FROM (
      SELECT fence_lock_key(${account}, name) AS key, bool_or(name = ANY (${changed}::text[])) AS changed
      FROM unnest(${[...read, ...changed]}::text[]) name GROUP BY 1 ORDER BY 1) ordered`;
}

/** Takes a fence for the rest of a transaction, and gives the database's time once it is held. */
export async function lockFence(tx: Transaction, account: string, fence: string): Promise<Date> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(fence_lock_key(${account}, ${fence}))`;
  return databaseNow(tx);
}

/** Marks a held fence as changed. With `fanOut`, or if cases are linked to it, the sweeper brings them the news. */
export async function bumpFence(
  tx: Transaction,
  account: string,
  fence: string,
  fanOut = false,
): Promise<number> {
  const [{ counter }] = await tx.$queryRaw<[{ counter: number }]>`
    SELECT bump_fence(${account}, ${fence}, ${fanOut} OR is_linked(${account}, ${fence})) AS counter`;
  return counter;
}
