import type { Trigger } from "@/lib/contracts/report";
import { ok } from "@/lib/contracts/result";
import { digestOf } from "@/lib/domain/json/digest";
import { SYSTEM } from "@/lib/domain/obligation/history";
import { request } from "@/lib/domain/report/commands/request";
import { doubtedInputs } from "@/lib/domain/report/report";
import { nextRun } from "@/lib/domain/report/schedule";
import type { Runtime } from "../runtime/runtime";
import { databaseNow } from "../store/database";
import { newId } from "../store/ids";
import { loadRequest } from "../store/load-report";
import type { Definition } from "../store/prisma/client";
import { saveReport } from "../store/save-report";
import { STALE, untilSaved } from "../store/until-saved";
import { refreshReport } from "./change-report";
import { tooManyRuns } from "./request-report";

/** No key's name has a colon. */
const ACTOR = "system:schedule";

/** The request id names the occasion, so however many processes see it there is one report. Returns whether there is. */
async function runOnce(
  runtime: Runtime,
  { accountId, name }: Definition,
  trigger: Trigger,
  occasion: string,
): Promise<boolean> {
  const key = { account: accountId, actor: ACTOR, requestId: `${name}/${trigger}/${occasion}` };
  const origin = { ...key, id: newId("rep"), requestDigest: digestOf(key), requestedBy: SYSTEM, trigger };
  const made = await untilSaved(async () => {
    const loaded = await loadRequest(runtime, null, { ...key, definition: name });
    if (loaded.existing !== null || !loaded.present) return ok(null);
    const full = tooManyRuns(loaded.unfinished);
    return (
      full ?? ((await saveReport(runtime, loaded, request(origin, loaded.present), null)) ? ok(null) : STALE)
    );
  });
  return made.ok;
}

/** Times that were missed while no server ran make one report between them. */
async function runScheduled(runtime: Runtime, definition: Definition, now: Date): Promise<void> {
  const { accountId, name, cron, timeZone, nextAt } = definition;
  if (
    cron === null ||
    nextAt === null ||
    !(await runOnce(runtime, definition, "schedule", nextAt.toISOString()))
  )
    return;
  const next = nextRun(cron, timeZone, now.getTime());
  await runtime.prisma.definition.updateMany({
    where: { accountId, name, nextAt, cron, timeZone },
    data: { nextAt: next.ok ? new Date(next.value) : null },
  });
}

/** An observer may push the same file again and again. */
async function isUpToDate(runtime: Runtime, { accountId, name }: Definition): Promise<boolean> {
  const last = await runtime.prisma.case.findFirst({
    where: { accountId, kind: "report", operation: name },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    select: { id: true },
  });
  const read = last && (await refreshReport(runtime, last.id));
  return read?.ok === true && read.value.status !== "stale" && doubtedInputs(read.value).length === 0;
}

async function runChanged(runtime: Runtime, definition: Definition): Promise<void> {
  const { accountId, name, onChange, changes } = definition;
  const wanted = onChange && !(await isUpToDate(runtime, definition));
  if (wanted && !(await runOnce(runtime, definition, "change", String(changes)))) return;
  await runtime.prisma.definition.updateMany({
    where: { accountId, name, changesSeen: { lt: changes } },
    data: { changesSeen: changes },
  });
}

/** Requests a report of each definition whose time has come, or whose data has changed. */
export async function runSchedules(runtime: Runtime): Promise<void> {
  const { definition } = runtime.prisma;
  const now = await databaseNow(runtime.prisma);
  for (const due of await definition.findMany({ where: { nextAt: { lte: now } } }))
    await runScheduled(runtime, due, now);
  for (const changed of await definition.findMany({
    where: { changes: { gt: definition.fields.changesSeen } },
  }))
    await runChanged(runtime, changed);
}
