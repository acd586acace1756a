import { ROLES } from "@/lib/contracts/access";
import type { Account, CreateAccount } from "@/lib/contracts/account";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { SignedIn } from "../access/caller";
import { setMembership } from "../people/set-membership";
import type { Runtime } from "../runtime/runtime";
import { lockAccount, transact } from "../store/change-account";
import type { Transaction } from "../store/database";
import { toAccount } from "./to-account";

export async function insertAccount(
  tx: Transaction,
  owner: Pick<SignedIn, "id" | "name">,
  { id, name, sample }: CreateAccount & { sample: boolean },
): Promise<Result<Account>> {
  const writer = await lockAccount(tx, id, { kind: "person", id: owner.id, name: owner.name });
  if (await tx.account.findUnique({ where: { id } }))
    return refuse("conflict", `An account with the id "${id}" exists already. Choose another id.`);

  const account = await tx.account.create({ data: { id, name, sample, createdAt: writer.now } });
  await writer.record({ type: "account.created", name });
  await setMembership(writer, { account: id, person: owner.id, roles: ROLES, groups: [] });
  return ok(toAccount(account));
}

export function createAccount(
  runtime: Runtime,
  owner: SignedIn,
  input: CreateAccount,
  { sample } = { sample: false },
): Promise<Result<Account>> {
  return transact(runtime, (tx) => insertAccount(tx, owner, { ...input, sample }));
}
