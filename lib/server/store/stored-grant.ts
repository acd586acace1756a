import { LRUCache } from "lru-cache";
import { GrantState } from "@/lib/contracts/grant";
import { compileExpression, type Expression } from "@/lib/domain/config/expression";
import type { Grant, HeldGrant } from "@/lib/domain/grant/grant";
import type { Instant } from "@/lib/domain/obligation/obligation";

export interface GrantScope {
  target: string;
  when: string | null;
}

export interface GrantRow extends HeldGrant {
  scope: string;
  ended: string | null;
}

const conditions = new LRUCache<string, Expression<boolean>>({
  max: 1000,
  memoMethod: (source) => {
    const compiled = compileExpression(source, "bool");
    if (compiled.error !== undefined)
      throw new Error(`A grant's condition no longer compiles: ${compiled.error}`);
    return compiled.value;
  },
});

export function readGrantScope(stored: string): GrantScope {
  return JSON.parse(stored) as GrantScope;
}

export function grantStateAt(
  now: Instant,
  { ended, expiresAt }: Pick<GrantRow, "ended" | "expiresAt">,
): GrantState {
  if (ended !== null) return GrantState.parse(ended);
  return expiresAt > now ? "live" : "expired";
}

export function readGrant(row: GrantRow, now: Instant): Grant {
  const { id, by, groups, expiresAt } = row;
  const { target, when } = readGrantScope(row.scope);
  const condition = when === null ? undefined : conditions.memo(when);
  return { id, by, groups, expiresAt, state: grantStateAt(now, row), target, condition };
}
