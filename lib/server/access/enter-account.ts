import type { Permission } from "@/lib/contracts/access";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { batchedStatement } from "../store/batched-statement";
import { admit, lapsed, notFound } from "./admit";
import { credentialIds, type Caller, type Member, type Standing } from "./caller";

const askStanding = batchedStatement<{ standing: Standing | null }>(
  "standings",
  `SELECT (SELECT to_json(s) FROM standing_of(account, key, sign_in) s) AS standing
   FROM ROWS FROM (json_to_recordset($1) AS (account text, key text, sign_in text)) WITH ORDINALITY ORDER BY ordinality`,
);

async function readStanding(
  { pool }: Runtime,
  caller: Caller,
  account: string | null,
): Promise<Standing | null> {
  const [key, sign_in] = credentialIds(caller);
  return (await askStanding(pool, { account, key, sign_in })).standing;
}

/** Checks that the key or sign-in is still live. */
export async function verifyCaller(runtime: Runtime, caller: Caller): Promise<Result<Standing>> {
  const standing = await readStanding(runtime, caller, null);
  return standing ? ok(standing) : lapsed(caller);
}

async function soleAccount(runtime: Runtime, caller: Caller): Promise<Result<string>> {
  const person = await verifyCaller(runtime, caller);
  if (!person.ok) return person;
  const [first, second] = await runtime.prisma.membership.findMany({
    where: { personId: person.value.id },
    take: 2,
  });
  if (second)
    return invalid({ path: "account", message: "you belong to several accounts; name one with ?account=" });
  return first ? ok(first.accountId) : notFound("account");
}

/** Admits the caller to the account of a record. */
export async function enterAccountOf(
  runtime: Runtime,
  caller: Caller,
  request: { account: string; permission: Permission; noun: string },
): Promise<Result<Member>> {
  return admit(caller, await readStanding(runtime, caller, request.account), request);
}

/** Admits the caller to the account that they named, or else to their only one. */
export async function enterAccount(
  runtime: Runtime,
  caller: Caller,
  permission: Permission,
): Promise<Result<Member>> {
  const account = caller.account === undefined ? await soleAccount(runtime, caller) : ok(caller.account);
  if (!account.ok) return account;
  return enterAccountOf(runtime, caller, { account: account.value, permission, noun: "account" });
}
