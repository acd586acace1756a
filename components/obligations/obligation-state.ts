import { Check, CircleHelp, Clock, CornerDownRight, type LucideIcon, Minus, Stamp, X } from "lucide-react";
import type { Tone } from "@/components/ui/tone";
import type { Obligation, ObligationStatus } from "@/lib/contracts/obligation";
import { counted } from "@/lib/domain/text/phrases";

/** Unknown only because its turn has not come, or now never will. Neither is a fault. */
export type Ahead = "not-yet" | "not-reached";
export type State = ObligationStatus | Ahead | "blocked" | "waived";

export interface StatedObligation extends Obligation {
  state: State;
  /** In a simulation: it differs from the run with no switch on. */
  changed?: boolean;
  /** Why it stopped holding, where its kind of case has words of its own for the cause. */
  because?: string;
}

export interface StatedGraph {
  headline: string;
  /** The obligation that the headline blames, which is chosen on opening. Default: the first unmet. */
  blamed?: string;
  /** In order of dependency. */
  obligations: StatedObligation[];
}

export const STATES: Record<State, { word: string; tone: Tone; icon: LucideIcon }> = {
  pass: { word: "Pass", tone: "pass", icon: Check },
  fail: { word: "Fail", tone: "fail", icon: X },
  unknown: { word: "Unknown", tone: "unknown", icon: CircleHelp },
  blocked: { word: "Blocked upstream", tone: "unknown", icon: CornerDownRight },
  waived: { word: "Waived", tone: "accent", icon: Stamp },
  "not-yet": { word: "Not yet", tone: "neutral", icon: Clock },
  "not-reached": { word: "Not reached", tone: "neutral", icon: Minus },
};

/** Only the kind of case knows which of its obligations lie `ahead`. */
export function stateOf({ status, waived, blocked_by }: Obligation, ahead?: Ahead): State {
  if (waived) return "waived";
  if (status !== "unknown") return status;
  return ahead ?? (blocked_by.length > 0 ? "blocked" : "unknown");
}

/** Whether it is unmet in its own right, and so is where a remedy starts. */
export function isAtFault({ state }: StatedObligation): boolean {
  return state === "fail" || state === "unknown";
}

/** A waiver has dealt with the invalidation, so the mark would only alarm. */
export function isInvalidated({ invalidated, state }: StatedObligation): boolean {
  return invalidated !== null && state !== "waived";
}

/** What to look at first: a failure, else an open question, else what comes next, else the end. */
export function firstUnmet(obligations: StatedObligation[]): StatedObligation | undefined {
  const first = (wanted: State): StatedObligation | undefined =>
    obligations.find(({ state }) => state === wanted);
  return first("fail") ?? first("unknown") ?? first("not-yet") ?? first("not-reached") ?? obligations.at(-1);
}

/** Ends a headline that names only the first of several faults. */
export function amongObstacles(faults: StatedObligation[]): string {
  return faults.length > 1 ? ` (1 of ${counted(faults.length, "obstacle")})` : "";
}
