import type { Account, RenameAccount } from "@/lib/contracts/account";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { toAccount } from "./to-account";

export function renameAccount(
  runtime: Runtime,
  member: Member,
  { name }: RenameAccount,
): Promise<Result<Account>> {
  return changeAccount(runtime, member, async ({ tx, record }) => {
    const where = { id: member.account };
    const account = await tx.account.findUniqueOrThrow({ where });
    if (account.name !== name) {
      await tx.account.update({ where, data: { name } });
      await record({ type: "account.renamed", name });
    }
    return ok(toAccount({ ...account, name }));
  });
}
