import { Halt, type SetHalt } from "@/lib/contracts/account";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";

export function setHalt(
  runtime: Runtime,
  member: Member,
  { halted, reason }: SetHalt,
): Promise<Result<Halt>> {
  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const where = { id: member.account };
    const account = await tx.account.findUniqueOrThrow({ where });
    const before = account.halt === null ? null : Halt.parse(JSON.parse(account.halt));
    if (before?.halted === halted && before.reason === reason) return ok(before);

    const halt: Halt = { halted, reason, by: member.party, at: now.toISOString() };
    await tx.account.update({ where, data: { halt: JSON.stringify(halt) } });
    await record({ type: "halt.set", halted, reason });
    return ok(halt);
  });
}
