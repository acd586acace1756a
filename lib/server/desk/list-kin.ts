import type { Kin, Relatives } from "@/lib/contracts/desk";
import { ok, type Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { changeAction } from "../actions/change-action";
import { findRelatives } from "../actions/list-related";
import type { Runtime } from "../runtime/runtime";

const NONE: Relatives = { items: [], more: false };

export async function listKin(runtime: Runtime, caller: Caller, id: string): Promise<Result<Kin>> {
  const read = await changeAction(runtime, caller, { id, permission: "account.read" });
  if (!read.ok) return read;
  const { accountId, operation, twinKey, targetDigest, runId } = await runtime.prisma.case.findUniqueOrThrow({
    where: { id },
  });
  const others = { accountId, id: { not: id } };
  const [twins, same_target, same_run] = await Promise.all([
    twinKey === null ? NONE : findRelatives(runtime, { ...others, operation, twinKey }),
    read.value.action.assessment.target === "" ? NONE : findRelatives(runtime, { ...others, targetDigest }),
    runId === null ? NONE : findRelatives(runtime, { ...others, runId }),
  ]);
  return ok({ twins, same_target, same_run });
}
