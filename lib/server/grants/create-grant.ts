import { durationMs } from "@/lib/contracts/duration";
import type { CreateGrant, Grant } from "@/lib/contracts/grant";
import { LIMITS } from "@/lib/contracts/limits";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { operationIn } from "@/lib/domain/config/compile-config";
import { compileExpression } from "@/lib/domain/config/expression";
import { secretAmong } from "@/lib/domain/config/payload-reads";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { bumpFence, grantsFence } from "../store/fences";
import { newId } from "../store/ids";
import { loadConfigInForce } from "../store/load-config";
import type { GrantScope } from "../store/stored-grant";
import { toGrant, WITH_GIVER } from "./to-grant";

/** The stored form of a grant's target and condition, if that compiles and reads no secret. */
export async function checkScope(
  runtime: Runtime,
  { account }: Member,
  { operation, target, when }: CreateGrant,
): Promise<Result<string>> {
  if (when !== undefined) {
    const condition = compileExpression(when, "bool");
    if (condition.error !== undefined) return invalid({ path: "when", message: condition.error });
    const { config } = await loadConfigInForce(runtime, account);
    const secret = secretAmong(condition.value.reads, operationIn(config, operation).secret);
    if (secret !== undefined) return invalid({ path: "when", message: `reads ${secret}, which is secret` });
  }
  const scope: GrantScope = { target, when: when ?? null };
  return ok(canonicalJson(scope));
}

export async function createGrant(
  runtime: Runtime,
  member: Member,
  input: CreateGrant,
): Promise<Result<{ grant: Grant; existed: boolean }>> {
  const scope = await checkScope(runtime, member, input);
  if (!scope.ok) return scope;
  const { actor, operation, max_uses: maxUses = null } = input;
  const lifeMs = durationMs(input.expires_in);
  const ids = { accountId: member.account, personId: member.party.id };

  return changeAccount<{ grant: Grant; existed: boolean }>(runtime, member, async ({ tx, now, record }) => {
    const where = { accountId: member.account, actor, operation, endsAt: { gt: now } };
    const live = await tx.grant.findMany({ where, include: WITH_GIVER });
    const { groups } = await tx.membership.findUniqueOrThrow({ where: { accountId_personId: ids } });
    const equal = live.find(
      (each) =>
        each.uses === 0 &&
        each.expiresAt.getTime() - each.createdAt.getTime() === lifeMs &&
        canonicalJson([each.personId, each.groups, each.scope, each.maxUses]) ===
          canonicalJson([ids.personId, groups, scope.value, maxUses]),
    );
    if (equal) return ok({ grant: toGrant(equal, now), existed: true });
    if (live.length >= LIMITS.liveGrants)
      return refuse(
        "conflict",
        `${actor} has ${LIMITS.liveGrants} live grants for this operation. Revoke one first.`,
      );

    const expiresAt = new Date(now.getTime() + lifeMs);
    const terms = { groups, actor, operation, scope: scope.value, maxUses };
    const grant = await tx.grant.create({
      data: { id: newId("grt"), ...ids, ...terms, createdAt: now, expiresAt, endsAt: expiresAt },
      include: WITH_GIVER,
    });
    await record({ type: "grant.created", grant: grant.id });
    await bumpFence(tx, member.account, grantsFence(grant), true);
    return ok({ grant: toGrant(grant, now), existed: false });
  });
}
