import { listed } from "../text/phrases";
import {
  isMet,
  type Declaration,
  type Invalidation,
  type Obligation,
  type Verdict,
  type Waiver,
} from "./obligation";

export interface Evaluation {
  obligations: Obligation[];
  /** Those that were met before this change and no longer are, causes before their effects. */
  invalidated: (Invalidation & { id: string })[];
  /** The first failed obligation whose declaration refuses the case. */
  refusedBy: Obligation | undefined;
  /** The waivers that have not lapsed. */
  waivers: Waiver[];
}

export interface Change extends Invalidation {
  previous: readonly Obligation[];
  waivers?: readonly Waiver[];
  /** Obligations whose verdicts are history, and are kept as they were. */
  frozen?: (id: string) => boolean;
}

function blocked(blockedBy: string[]): Verdict {
  return {
    status: "unknown",
    reason: `Blocked until ${listed(blockedBy)} ${blockedBy.length === 1 ? "passes" : "pass"}.`,
  };
}

/** While an obligation is blocked its own verdict is not known, so its waiver neither counts nor lapses. */
function outlasts(waiver: Waiver, { blockedBy, waivable, status, evidenceVersion }: Obligation): boolean {
  if (blockedBy.length > 0) return true;
  return waivable === true && waiver.status === status && waiver.evidenceVersion === evidenceVersion;
}

/**
 * Evaluates a case's graph after a change. Declarations come in dependency order; one that depends on
 * anything unmet, or not declared at all, is unknown and its verifier is not asked.
 */
export function evaluate<Case>(
  declarations: readonly Declaration<Case>[],
  subject: Case,
  change: Change,
): Evaluation {
  const evaluation: Evaluation = { obligations: [], invalidated: [], refusedBy: undefined, waivers: [] };
  const met = new Set<string>();

  function judge(declaration: Declaration<Case>, before: Obligation | undefined): Obligation {
    const { id, dependsOn, verifier, unblocked } = declaration;
    const blockedBy = unblocked ? [] : dependsOn.filter((dependency) => !met.has(dependency));
    const obligation: Obligation = {
      id,
      dependsOn,
      blockedBy,
      scope: verifier.scope(subject),
      verifier: verifier.name,
      ...(blockedBy.length > 0 ? blocked(blockedBy) : verifier.verify(subject)),
    };

    const waiver = change.waivers?.find((each) => each.obligation === id && outlasts(each, obligation));
    if (waiver) evaluation.waivers.push(waiver);
    if (waiver && blockedBy.length === 0) {
      return {
        ...obligation,
        remedy: undefined,
        waived: { by: waiver.by, at: waiver.at, reason: waiver.reason },
      };
    }
    if (isMet(obligation) || !before) return obligation;
    if (!isMet(before)) return { ...obligation, invalidated: before.invalidated };

    const invalidated: Invalidation = {
      cause: blockedBy.length > 0 ? "upstream" : change.cause,
      at: change.at,
    };
    evaluation.invalidated.push({ id, ...invalidated });
    return { ...obligation, invalidated };
  }

  for (const declaration of declarations) {
    const before = change.previous.find(({ id }) => id === declaration.id);
    const obligation = before && change.frozen?.(before.id) ? before : judge(declaration, before);
    if (isMet(obligation)) met.add(obligation.id);
    else if (obligation.status === "fail" && declaration.onFail === "refuse")
      evaluation.refusedBy ??= obligation;
    evaluation.obligations.push(obligation);
  }
  return evaluation;
}
