import { Key } from "@/lib/contracts/account";
import type { Prisma } from "../store/prisma/client";

export const WITH_ACTS_FOR = { actsFor: { select: { id: true, name: true } } } as const;

export function toKey(row: Prisma.KeyGetPayload<{ include: typeof WITH_ACTS_FOR }>): Key {
  return {
    id: row.id,
    name: row.name,
    kind: Key.shape.kind.parse(row.kind),
    hint: row.hint,
    acts_for: row.actsFor,
    created_at: row.createdAt.toISOString(),
    revoked_at: row.revokedAt?.toISOString() ?? null,
  };
}
