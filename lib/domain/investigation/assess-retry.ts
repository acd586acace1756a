import type { Bundle, Execution } from "@/lib/contracts/bundle";
import type { Incident } from "@/lib/contracts/incident";
import type { QueueItem } from "@/lib/contracts/queue";

export interface Circumstances {
  bundle: Pick<Bundle, "actor" | "status" | "execution">;
  /** Open and closed: closing an incident does not undo the effect that raised it. */
  incidents: Pick<Incident, "closed">[];
  twins: { items: Pick<QueueItem, "status">[]; more: boolean };
  /** An open incident has an effect on its operation and target that no action accounts for. */
  strayEffect: boolean;
  nowMs: number;
}

export interface RetryAdvice {
  /** Of proposing the same thing again. `on-trust` rests on the agent's word alone. */
  verdict: "safe" | "on-trust" | "not-yet" | "unsafe" | "not-needed";
  reason: string;
}

export function permitLives({ permit_expires_at: until }: Execution, nowMs: number): boolean {
  return until !== null && nowMs <= Date.parse(until);
}

/** Whose word makes a settled action completed or failed. */
export function whoseWord({ actor, execution }: Circumstances["bundle"]): string {
  const { settled_by, sightings, resolution } = execution;
  const observer =
    sightings.find(({ saw }) => saw === "committed") ?? sightings.find(({ saw }) => saw === "absent");
  if (settled_by === "observation" && observer) return `the word of the observer ${observer.by.name}`;
  if (settled_by === "resolution" && resolution)
    return `the word of ${resolution.by.name}, who checked ${resolution.system}`;
  return `the word of the agent ${actor} alone`;
}

const unsafe = (reason: string): RetryAdvice => ({ verdict: "unsafe", reason });

/** What could make a retry a repeat, although this action is thought to have done nothing. */
function objection({ bundle, incidents, twins, strayEffect }: Circumstances): string | undefined {
  const aTwinIs = (...statuses: Bundle["status"][]): boolean =>
    twins.items.some(({ status }) => statuses.includes(status));
  if (incidents.some(({ closed }) => closed === null)) return "an open incident puts the record in doubt";
  if (bundle.execution.sightings.some(({ saw }) => saw === "mismatched"))
    return "an observer saw a different effect, which a retry would add to";
  if (strayEffect) return "an effect on its target is not accounted for";
  if (aTwinIs("completed")) return "a twin has completed, so a retry may repeat it";
  if (aTwinIs("executing", "unresolved")) return "a twin has started and may take effect";
  if (aTwinIs("needs-review", "authorized")) return "a twin has been proposed and can still start";
  return twins.more ? "it has too many twins to rule out that one took effect" : undefined;
}

function afterFailure(circumstances: Circumstances): RetryAdvice {
  const { bundle, nowMs } = circumstances;
  const { execution } = bundle;
  const failed = `It failed, on ${whoseWord(bundle)}`;
  const doubt = objection(circumstances);
  if (doubt) return unsafe(`${failed}, but ${doubt}.`);
  if (permitLives(execution, nowMs)) {
    const reason = `${failed}, but its permit is still valid, so a delayed request could yet take effect.`;
    return { verdict: "not-yet", reason };
  }
  if (execution.settled_by === "report")
    return { verdict: "on-trust", reason: `${failed}. Its permit has expired, but nobody else has looked.` };
  return { verdict: "safe", reason: `${failed}. Its permit has expired.` };
}

function withoutStart(circumstances: Circumstances): RetryAdvice {
  const { bundle, incidents } = circumstances;
  if (incidents.length > 0) return unsafe("It was never started, but an incident says that it took effect.");
  if (bundle.status === "needs-review" || bundle.status === "authorized")
    return {
      verdict: "not-needed",
      reason: "It has not started and still can. A second one could run as well.",
    };
  const doubt = objection(circumstances);
  if (doubt) return unsafe(`It never started, but ${doubt}.`);
  return { verdict: "safe", reason: "It never started and never can. A new proposal is decided afresh." };
}

/** Only a known failure whose permit is dead, or an action that can never start, is safe to propose again. */
export function assessRetry(circumstances: Circumstances): RetryAdvice {
  const { bundle, nowMs } = circumstances;
  switch (bundle.status) {
    case "failed":
      return afterFailure(circumstances);
    case "completed":
      return unsafe(`It took effect, on ${whoseWord(bundle)}. A retry would do it twice.`);
    case "executing":
    case "unresolved": {
      const permit = permitLives(bundle.execution, nowMs) ? " Its permit is still valid, so it may yet." : "";
      return unsafe(`It may have taken effect, and a retry could do it twice.${permit}`);
    }
    case "needs-review":
    case "authorized":
    case "denied":
    case "rejected":
    case "expired":
    case "cancelled":
      return withoutStart(circumstances);
  }
}
