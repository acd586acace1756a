import { Party } from "@/lib/contracts/fields";
import type { Grant } from "@/lib/contracts/grant";
import type { Prisma } from "../store/prisma/client";
import { grantStateAt, readGrantScope } from "../store/stored-grant";

export const WITH_GIVER = { person: { select: { id: true, name: true } } } as const;

export function toGrant(row: Prisma.GrantGetPayload<{ include: typeof WITH_GIVER }>, now: Date): Grant {
  return {
    id: row.id,
    state: grantStateAt(now.getTime(), { ended: row.ended, expiresAt: row.expiresAt.getTime() }),
    by: { kind: "person", ...row.person },
    actor: row.actor,
    operation: row.operation,
    ...readGrantScope(row.scope),
    max_uses: row.maxUses,
    uses: row.uses,
    created_at: row.createdAt.toISOString(),
    expires_at: row.expiresAt.toISOString(),
    ends_at: row.endsAt.toISOString(),
    ended_by: Party.nullable().parse(row.endedBy),
  };
}
