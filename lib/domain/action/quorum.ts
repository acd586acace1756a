import type { RuleTerms } from "../config/compile-config";
import type { HeldGrant } from "../grant/grant";
import { counted, listed } from "../text/phrases";
import { liveApprovals, type Action } from "./action";

export interface Requirement {
  /** Null when no review rule asks for it: the default effect, a revocation or a repeat. */
  rule: string | null;
  group: string | null;
  required: number;
  separateDuties: boolean;
  /** People whom separate duties keep from meeting it. */
  barred: string[];
  /** People whose live approvals meet it. */
  givenBy: string[];
  /** A grant that meets it while people have not. */
  grant: HeldGrant | null;
}

export interface Reviewer {
  id: string;
  groups: readonly string[];
}

type Ask = Pick<RuleTerms, "group" | "approvals" | "separateDuties"> & { id: string | null };

const ANY_ONE_PERSON: Ask = { id: null, group: null, approvals: 1, separateDuties: false };

export function accepts(requirement: Pick<Requirement, "group" | "barred">, reviewer: Reviewer): boolean {
  const { group, barred } = requirement;
  return (group === null || reviewer.groups.includes(group)) && !barred.includes(reviewer.id);
}

export function isSatisfied(requirement: Requirement): boolean {
  return outstanding(requirement) === 0;
}

function outstanding({ required, givenBy, grant }: Requirement): number {
  return grant ? 0 : Math.max(0, required - givenBy.length);
}

/** A rule that demands a passkey. It then does so of every approval and waiver, whichever rule that is for. */
export function passkeyRule({ assessment }: Action): string | undefined {
  return assessment.policy.matched.find(({ passkey }) => passkey)?.id;
}

/** Why no grant could stand in for a person here. */
export function whyNotGrantable(action: Action): string | undefined {
  const { assessment, revocation, repeatOf } = action;
  if (assessment.risk === "high") return "its operation is high-risk";
  if (assessment.policy.matched.some(({ approvals }) => approvals > 1))
    return "a rule needs several approvals";
  if (passkeyRule(action) !== undefined) return "a rule demands a passkey";
  if (revocation) return "it was revoked";
  return repeatOf === null ? undefined : "it repeats an action that was rejected or revoked";
}

/** Every requirement must be met, each by different people. None means that no approval is needed. */
export function requirementsOf(action: Action): Requirement[] {
  const { effect, matched } = action.assessment.policy;
  const asks: Ask[] = effect === "review" ? matched.filter((rule) => rule.effect === "review") : [];
  const needsPerson = effect === "review" || action.revocation !== null || action.repeatOf !== null;
  if (needsPerson && asks.length === 0) asks.push(ANY_ONE_PERSON);

  const involved = action.actsFor === null ? action.revisers : [action.actsFor, ...action.revisers];
  const live = liveApprovals(action);
  const grants = whyNotGrantable(action) === undefined ? action.grants : [];
  return asks.map(({ id, group, approvals, separateDuties }) => {
    const barred = separateDuties ? involved : [];
    const counts = ({ by, groups }: { by: { id: string }; groups: string[] }): boolean =>
      accepts({ group, barred }, { id: by.id, groups });
    const givenBy = [...new Set(live.filter(counts).map(({ by }) => by.id))];
    const grant = givenBy.length < approvals ? (grants.find(counts) ?? null) : null;
    return { rule: id, group, required: approvals, separateDuties, barred, givenBy, grant };
  });
}

type Demand = Map<string | null, number>;

/** The most that any requirement asks of each group; null stands for anyone. */
function demandOf(requirements: readonly Requirement[], count: (requirement: Requirement) => number): Demand {
  const demand: Demand = new Map();
  for (const each of requirements) {
    if (count(each) > (demand.get(each.group) ?? 0)) demand.set(each.group, count(each));
  }
  return demand;
}

function fromGroups(demand: Demand): number {
  return [...demand].reduce((sum, [group, count]) => (group === null ? sum : sum + count), 0);
}

/** Approvals from groups count towards "anyone" as well. */
function total(demand: Demand): number {
  return Math.max(fromGroups(demand), demand.get(null) ?? 0);
}

/** The requirements as one figure, such as 1 of 2, and the groups that are still awaited. */
export function tally(requirements: readonly Requirement[]): {
  given: number;
  required: number;
  groups: string[];
} {
  const required = total(demandOf(requirements, (each) => each.required));
  const wanted = demandOf(requirements, outstanding);
  return {
    given: required - total(wanted),
    required,
    groups: [...wanted.keys()].filter((group) => group !== null),
  };
}

/** What is still wanted, such as "2 approvals from finance and 1 approval from any reviewer". */
export function describeWanted(requirements: readonly Requirement[]): string {
  const wanted = demandOf(requirements, outstanding);
  const fromAnyone = total(wanted) - fromGroups(wanted);
  const parts = [...wanted].flatMap(([group, count]) =>
    group === null ? [] : `${counted(count, "approval")} from ${group}`,
  );
  return listed(fromAnyone > 0 ? [...parts, `${counted(fromAnyone, "approval")} from any reviewer`] : parts);
}
