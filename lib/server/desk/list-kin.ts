import type { Kin, Relatives } from "@/lib/contracts/desk";
import { ok, type Result } from "@/lib/contracts/result";
import { effectKeyOf } from "@/lib/domain/action/reads";
import type { Caller } from "../access/caller";
import { changeAction } from "../actions/change-action";
import { findRelatives } from "../actions/list-related";
import type { Runtime } from "../runtime/runtime";
import { readIncident } from "../store/stored-effects";

const NONE: Relatives = { items: [], more: false };

export async function listKin(runtime: Runtime, caller: Caller, id: string): Promise<Result<Kin>> {
  const read = await changeAction(runtime, caller, { id, permission: "account.read" });
  if (!read.ok) return read;
  const { target } = read.value.action.assessment;
  const row = await runtime.prisma.case.findUniqueOrThrow({ where: { id } });
  const { accountId, operation, twinKey, targetDigest, payloadDigest, runId } = row;
  const others = { accountId, id: { not: id } };
  // A retry that somebody has already proposed matters even where the config does not guard against twins.
  const alike = [{ targetDigest, payloadDigest }, ...(twinKey === null ? [] : [{ twinKey }])];

  const [twins, same_target, same_run, stray] = await Promise.all([
    findRelatives(runtime, { ...others, operation, OR: alike }),
    target === "" ? NONE : findRelatives(runtime, { ...others, targetDigest }),
    runId === null ? NONE : findRelatives(runtime, { ...others, runId }),
    runtime.prisma.incident.findFirst({
      where: {
        accountId,
        effectKey: effectKeyOf(operation, target),
        kind: "unauthorized-effect",
        caseId: null,
        closedAt: null,
      },
      orderBy: { raisedAt: "asc" },
    }),
  ]);
  return ok({ twins, same_target, same_run, stray_effect: stray && readIncident(stray) });
}
