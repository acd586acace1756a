import { ok, type Result } from "@/lib/contracts/result";
import { databaseNow, type Transaction } from "../store/database";
import { ACCOUNT_FENCE, lockFences } from "../store/fences";
import { admit } from "./admit";
import { credentialIds, type Member, type Standing } from "./caller";

/** A member may have lost the permission while a lock was awaited. Ask once the account's fence is held. */
export async function readmit(
  tx: Transaction,
  { account, caller, permission }: Member,
): Promise<Result<Member>> {
  const [keyId, signInId] = credentialIds(caller);
  const [standing = null] = await tx.$queryRaw<Standing[]>`
    SELECT * FROM standing_of(${account}, ${keyId}, ${signInId})`;
  return admit(caller, standing, { account, permission, noun: "account" });
}

/**
 * Takes fences for a member's write, which then comes wholly before their removal or is refused. It gives the
 * database's time once they are held.
 */
export async function lockAsMember(
  tx: Transaction,
  member: Member,
  ...changed: string[]
): Promise<Result<Date>> {
  await lockFences(tx, member.account, [ACCOUNT_FENCE], changed);
  const admitted = await readmit(tx, member);
  return admitted.ok ? ok(await databaseNow(tx)) : admitted;
}
