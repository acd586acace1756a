import { listed } from "../text/phrases";
import type { Declaration, Invalidation, Obligation, Verdict } from "./obligation";

export interface Evaluation {
  obligations: Obligation[];
  /** Those that passed before this change and no longer do, causes before their effects. */
  invalidated: (Invalidation & { id: string })[];
  /** The first failed obligation whose declaration refuses the case. */
  refusedBy: Obligation | undefined;
}

export interface Change extends Invalidation {
  previous: readonly Obligation[];
  /** Obligations whose verdicts are history, and are kept as they were. */
  frozen?: (id: string) => boolean;
}

function blocked(blockedBy: string[]): Verdict {
  return {
    status: "unknown",
    reason: `Blocked until ${listed(blockedBy)} ${blockedBy.length === 1 ? "passes" : "pass"}.`,
  };
}

/**
 * Evaluates a case's graph after a change. Declarations come in dependency order; one that depends on
 * anything not yet passed, or not declared at all, is unknown and its verifier is not asked.
 */
export function evaluate<Case>(
  declarations: readonly Declaration<Case>[],
  subject: Case,
  change: Change,
): Evaluation {
  const evaluation: Evaluation = { obligations: [], invalidated: [], refusedBy: undefined };
  const passed = new Set<string>();

  for (const { id, dependsOn, onFail, verifier } of declarations) {
    const before = change.previous.find((each) => each.id === id);
    const blockedBy = dependsOn.filter((dependency) => !passed.has(dependency));
    const obligation: Obligation =
      before && change.frozen?.(id)
        ? before
        : {
            id,
            dependsOn,
            blockedBy,
            scope: verifier.scope(subject),
            verifier: verifier.name,
            ...(blockedBy.length > 0 ? blocked(blockedBy) : verifier.verify(subject)),
          };

    if (obligation.status === "pass") {
      passed.add(id);
    } else if (before?.status === "pass") {
      obligation.invalidated = { cause: blockedBy.length > 0 ? "upstream" : change.cause, at: change.at };
      evaluation.invalidated.push({ id, ...obligation.invalidated });
    } else if (before?.invalidated && before !== obligation) {
      obligation.invalidated = before.invalidated;
    }
    if (obligation.status === "fail" && onFail === "refuse") evaluation.refusedBy ??= obligation;
    evaluation.obligations.push(obligation);
  }
  return evaluation;
}
