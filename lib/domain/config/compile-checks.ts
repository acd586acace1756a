import type { CheckEntry } from "@/lib/contracts/config";
import { compileField, type Report } from "./compile-field";
import type { Expression } from "./expression";

export interface CheckTerms {
  id: string;
  expr: string | null;
  verifier: string | null;
  dependsOn: string[];
  waivable: boolean;
}

export interface Check {
  terms: CheckTerms;
  condition: Expression<boolean> | undefined;
}

function compileCheck(entry: CheckEntry, facts: readonly string[], report: Report): Check {
  const { id, expr = null, verifier = null, depends_on = [], waivable = false } = entry;
  if ((expr === null) === (verifier === null)) report([], "needs either an expr or a verifier, and not both");
  return {
    terms: { id, expr, verifier, dependsOn: [...new Set(depends_on)].sort(), waivable },
    condition: compileField(entry.expr, "bool", (message) => report(["expr"], message), facts),
  };
}

/** In dependency order. `facts` are the names that their expressions may read. */
export function compileChecks(entries: CheckEntry[], facts: readonly string[], report: Report): Check[] {
  const ids = entries.map(({ id }) => id);
  let unplaced = entries.map((entry, index) => {
    const reportHere: Report = (path, message) => report([index, ...path], message);
    if (ids.indexOf(entry.id) < index) reportHere(["id"], `${entry.id} is already the id of another check`);
    for (const id of entry.depends_on ?? []) {
      if (!ids.includes(id)) reportHere(["depends_on"], `${id} is not a check of this operation`);
    }
    return compileCheck(entry, facts, reportHere);
  });

  const ordered: Check[] = [];
  for (;;) {
    const waitingIds = unplaced.map(({ terms }) => terms.id);
    const ready = unplaced.filter(({ terms }) => !terms.dependsOn.some((id) => waitingIds.includes(id)));
    const [stuck] = waitingIds;
    if (stuck === undefined) return ordered;
    if (ready.length === 0) {
      report([ids.indexOf(stuck), "depends_on"], `there is a cycle among ${waitingIds.join(", ")}`);
      return ordered;
    }
    ordered.push(...ready);
    unplaced = unplaced.filter((check) => !ready.includes(check));
  }
}
