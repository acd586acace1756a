import { Halt, type SetHalt } from "@/lib/contracts/account";
import type { Party } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount, type AccountWriter } from "../store/change-account";

export async function writeHalt(
  { tx, now, record }: AccountWriter,
  account: string,
  { halted, reason, by }: SetHalt & { by: Party },
): Promise<Halt> {
  const halt: Halt = { halted, reason, by, at: now.toISOString() };
  await tx.account.update({ where: { id: account }, data: { halt: JSON.stringify(halt) } });
  await record({ type: "halt.set", halted, reason });
  return halt;
}

export function setHalt(
  runtime: Runtime,
  member: Member,
  { halted, reason }: SetHalt,
): Promise<Result<Halt>> {
  return changeAccount(runtime, member, async (writer) => {
    const account = await writer.tx.account.findUniqueOrThrow({ where: { id: member.account } });
    const before = account.halt === null ? null : Halt.parse(JSON.parse(account.halt));
    if (before?.halted === halted && before.reason === reason) return ok(before);
    return ok(await writeHalt(writer, member.account, { halted, reason, by: member.party }));
  });
}
