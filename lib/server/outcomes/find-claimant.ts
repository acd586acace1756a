import { LIMITS } from "@/lib/contracts/limits";
import type { RecordObservation } from "@/lib/contracts/observation";
import { disagreements, rankClaimants } from "@/lib/domain/action/match-observation";
import { keyOf } from "@/lib/domain/json/digest";
import type { Runtime } from "../runtime/runtime";
import { eachAction } from "../store/read-actions";

export interface Claimant {
  id: string;
  /** Set when it was matched rather than named, since the match rests on how it stood. */
  version?: number;
}

/** The action that an observation names or belongs to. Nothing is left of an erased one to compare it with. */
export async function findClaimant(
  runtime: Runtime,
  accountId: string,
  seen: RecordObservation,
): Promise<Claimant | undefined> {
  const { action_id: id, operation, target, provider_ref = "", payload } = seen;
  if (id !== undefined)
    return (
      (await runtime.prisma.case.findFirst({
        where: { id, accountId, kind: "action", erasedAt: null },
        select: { id: true },
      })) ?? undefined
    );

  const newestFirst = await runtime.prisma.case.findMany({
    where: { accountId, operation, targetDigest: keyOf(target), startedAt: { not: null } },
    select: { id: true, version: true, providerRefs: true, doubted: true },
    orderBy: [{ startedAt: "desc" }, { id: "desc" }],
    take: LIMITS.matchedStarts,
  });
  const { certain, ifAgreeing } = rankClaimants(newestFirst.reverse(), provider_ref);
  if (certain ?? !payload) return certain ?? ifAgreeing[0];

  for await (const action of eachAction(
    runtime,
    ifAgreeing.map((each) => each.id),
  )) {
    if (disagreements(action.content.payload, payload).length === 0)
      return ifAgreeing.find((each) => each.id === action.id);
  }
  return undefined;
}
