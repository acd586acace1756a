import type { Definition, SetSchedule } from "@/lib/contracts/definition";
import { ok, type Result } from "@/lib/contracts/result";
import { nextRun } from "@/lib/domain/report/schedule";
import { notFound } from "../access/admit";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { getDefinition } from "./get-definition";

export async function setSchedule(
  runtime: Runtime,
  member: Member,
  name: string,
  schedule: SetSchedule,
): Promise<Result<Definition>> {
  const { cron, time_zone: timeZone, on_change: onChange } = schedule;
  const where = { accountId_name: { accountId: member.account, name } };

  const saved = await changeAccount(runtime, member, async ({ tx, now, record }) => {
    const head = await tx.definition.findUnique({ where });
    if (!head) return notFound("definition");
    if (head.cron === cron && head.timeZone === timeZone && head.onChange === onChange) return ok(null);

    const next = cron === null ? null : nextRun(cron, timeZone, now.getTime());
    if (next?.ok === false) return next;
    await tx.definition.update({
      where,
      data: { cron, timeZone, onChange, nextAt: next && new Date(next.value) },
    });
    await record({ type: "schedule.set", name, ...schedule });
    return ok(null);
  });
  return saved.ok ? getDefinition(runtime, member, name) : saved;
}
