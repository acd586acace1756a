import type { State } from "@/lib/contracts/simulation";
import { isMet, type Obligation } from "../../obligation/obligation";

export const state = (status: State["status"], text: string): State => ({ status, text });

/** The one that says most: a failure before an unknown, and a cause before what it blocks. */
export function worstOf(obligations: Obligation[]): Obligation | undefined {
  const unmet = obligations.filter((each) => !isMet(each));
  const own = unmet.filter(({ blockedBy }) => blockedBy.length === 0);
  return own.find(({ status }) => status === "fail") ?? own[0] ?? unmet[0];
}

export function ofKinds(obligations: Obligation[], ...kinds: string[]): Obligation[] {
  return obligations.filter(({ id }) => kinds.includes(id.split(":")[0] ?? id));
}

/** The state of some obligations, in the words for the kind and status of the worst. */
export function stateOf(
  obligations: Obligation[],
  passed: string,
  words: Record<string, [fail: string, unknown: string]>,
): State {
  const worst = worstOf(obligations);
  if (!worst) return state("pass", passed);
  const [fail, unknown] = words[worst.id.split(":")[0] ?? ""] ?? ["Fails", "Unknown"];
  return worst.status === "fail" ? state("fail", fail) : state("unknown", unknown);
}
