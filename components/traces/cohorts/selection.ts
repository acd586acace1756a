import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import type { MemberFilter } from "@/lib/contracts/cohort";
import type { PropertyFigures } from "@/lib/contracts/cohort-result";
import type { ObligationStatus } from "@/lib/contracts/obligation";

/** Which of a cohort's traces are listed. It lives in the address. */
export type Selection = Pick<MemberFilter, "outcome" | "property" | "status">;

export const STATUSES: readonly ObligationStatus[] = ["pass", "fail", "unknown"];
export const HIDDEN_FAILURES = { outcome: "pass", status: "fail" } as const;
export const MEMBERS_ID = "cohort-traces";

const ENDED = { pass: "passed", fail: "failed", unknown: "unknown" };

export function useSelection(): Selection {
  const params = useUrlParams();
  return {
    outcome: STATUSES.find((status) => status === params.get("outcome")),
    property: params.get("property") || undefined,
    status: STATUSES.find((status) => status === params.get("status")),
  };
}

/** On a narrow screen the list is under the whole report. On a wide one it is beside it, and nothing moves. */
export function goToList(): void {
  const heading = document.getElementById(MEMBERS_ID);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export function select({ outcome, property, status }: Selection): void {
  setUrlParams({ outcome: outcome ?? null, property: property ?? null, status: status ?? null }, "push");
  goToList();
}

export function toParams({ outcome, property, status }: Selection): Record<string, string> {
  return { ...(outcome && { outcome }), ...(property && { property }), ...(status && { status }) };
}

/** "Outcome passed, process failed". */
export function selectionInWords({ outcome, property, status }: Selection): string {
  const ended = outcome ? `Outcome ${ENDED[outcome]}` : "Any outcome";
  if (status) return `${ended}, ${property ?? "process"} ${ENDED[status]}`;
  return outcome ? ended : "All traces";
}

export function byHiddenFailures(properties: PropertyFigures[]): PropertyFigures[] {
  return properties.toSorted((a, b) => b.hidden_failures.count - a.hidden_failures.count);
}
