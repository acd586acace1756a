import type { ActionStatus } from "@/lib/contracts/bundle";
import type { Authority, Overview, RootCause, Ruling, Settler, Wait } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";

/** How many actions are alike in all that the overview counts them by. */
export interface ClassCount {
  status: ActionStatus;
  authority: Authority;
  decision: Ruling;
  settled_by: Settler | null;
  wait: Wait;
  review_rules: string[];
  causes: RootCause[];
  count: number;
}

type Figures = Pick<
  Overview,
  "total" | "statuses" | "authorities" | "completions" | "invalidations" | "rules" | "more_rules"
> &
  Pick<Overview["decisions"], "waits">;

const totalOf = (classes: ClassCount[]): number => classes.reduce((sum, { count }) => sum + count, 0);

function tally<Key extends string>(
  classes: ClassCount[],
  keysOf: (each: ClassCount) => Key[],
): Partial<Record<Key, number>> {
  const counts: Partial<Record<Key, number>> = {};
  for (const each of classes) for (const key of keysOf(each)) counts[key] = (counts[key] ?? 0) + each.count;
  return counts;
}

/** Those that are approved nearly always come first, so that a limit cuts the others. */
function rankRules(classes: ClassCount[]): Overview["rules"] {
  const byRule = new Map<string, Partial<Record<Ruling, number>>>();
  for (const { review_rules, decision, count } of classes) {
    for (const id of review_rules) {
      const rulings = byRule.get(id) ?? {};
      byRule.set(id, { ...rulings, [decision]: (rulings[decision] ?? 0) + count });
    }
  }
  const { decisions, percent } = OVERVIEW.nearlyAlways;
  return [...byRule]
    .map(([id, rulings]) => {
      const { approved = 0, edited = 0, rejected = 0 } = rulings;
      const decided = approved + edited + rejected;
      return {
        id,
        rulings,
        decided,
        nearly_always: decided >= decisions && approved * 100 >= decided * percent,
      };
    })
    .sort(
      (a, b) =>
        Number(b.nearly_always) - Number(a.nearly_always) || b.decided - a.decided || (a.id < b.id ? -1 : 1),
    )
    .map(({ id, rulings, nearly_always }) => ({ id, rulings, nearly_always }));
}

export function figuresOf(classes: ClassCount[]): Figures {
  const rules = rankRules(classes);
  return {
    total: totalOf(classes),
    statuses: tally(classes, ({ status }) => [status]),
    authorities: tally(classes, ({ authority }) => [authority]),
    waits: tally(classes, ({ wait }) => [wait]),
    completions: tally(classes, ({ status, settled_by }) =>
      status === "completed" && settled_by ? [settled_by] : [],
    ),
    invalidations: {
      actions: totalOf(classes.filter(({ causes }) => causes.length > 0)),
      causes: tally(classes, ({ causes }) => causes),
    },
    rules: rules.slice(0, OVERVIEW.rules),
    more_rules: rules.length > OVERVIEW.rules,
  };
}
