import type { Party } from "@/lib/contracts/fields";
import type { GrantState } from "@/lib/contracts/grant";
import type { Expression, Scope } from "../config/expression";
import { fitsPattern } from "../config/pattern";
import type { Instant } from "../obligation/obligation";

/** What a case keeps of a grant that it relies on. */
export interface HeldGrant {
  id: string;
  by: Party & { id: string };
  groups: string[];
  expiresAt: Instant;
}

/** A grant for the case's own actor and operation. */
export interface Grant extends HeldGrant {
  state: GrantState;
  target: string;
  condition: Expression<boolean> | undefined;
}

/** A condition that cannot be evaluated covers nothing. */
export function inScope({ target, condition }: Pick<Grant, "target" | "condition">, scope: Scope): boolean {
  if (!fitsPattern(target, scope.target)) return false;
  const outcome = condition?.(scope) ?? { value: true };
  return outcome.error === undefined && outcome.value;
}
