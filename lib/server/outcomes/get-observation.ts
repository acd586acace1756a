import type { Observation } from "@/lib/contracts/observation";
import { mapResult, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import { enterAccountOf } from "../access/enter-account";
import type { Runtime } from "../runtime/runtime";
import { readObservation } from "../store/stored-effects";

export async function getObservation(
  runtime: Runtime,
  caller: Caller,
  id: string,
): Promise<Result<Observation>> {
  const row = await runtime.prisma.observation.findUnique({ where: { id } });
  if (!row) return notFound("observation");
  const request = { account: row.accountId, permission: "account.read", noun: "observation" } as const;
  return mapResult(await enterAccountOf(runtime, caller, request), () => readObservation(row.body));
}
