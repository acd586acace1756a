import type { Settled } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Instant } from "../obligation/obligation";
import type { Action, Execution, Sighting } from "./action";

export interface Settlement {
  status: Settled | "executing" | "unresolved";
  /** Whose word makes it completed or failed. */
  by: Bundle["execution"]["settled_by"];
}

const PERMIT_LIFE_MS = 5 * 60 * 1000;
const UNRESOLVED: Settlement = { status: "unresolved", by: null };

/** In whole seconds, as a JWT has it. Rounded down, so that it never outlives the time to settle. */
export function permitExpiry({ startedAt, settleBy }: Execution): Instant {
  return Math.floor(Math.min(startedAt + PERMIT_LIFE_MS, settleBy) / 1000) * 1000;
}

export function firstSighting({ sightings }: Execution, saw: Sighting["saw"]): Sighting | undefined {
  return sightings.find((each) => each.saw === saw);
}

/** The sighting that decides the outcome. An absence does not, once some effect of the action has been seen. */
export function decidingSighting(execution: Execution): Sighting | undefined {
  const absence = firstSighting(execution, "mismatched") ? undefined : firstSighting(execution, "absent");
  return firstSighting(execution, "committed") ?? absence;
}

export function reportedResult({ report }: Execution): Settled | undefined {
  if (!report || report.result === "unknown") return undefined;
  return report.result === "succeeded" ? "completed" : "failed";
}

export function sightedResult({ saw }: Sighting): Settled {
  return saw === "absent" ? "failed" : "completed";
}

/** An observation outranks an operator's resolution, which outranks the agent's report. */
export function settlementOf({ assessment, asOf }: Action, execution: Execution): Settlement {
  const sighting = decidingSighting(execution);
  if (sighting) return { status: sightedResult(sighting), by: "observation" };

  const { resolution, report, settleBy } = execution;
  if (resolution) return resolution.overruled ? UNRESOLVED : { status: resolution.result, by: "resolution" };
  if (firstSighting(execution, "mismatched")) return UNRESOLVED;

  const reported = reportedResult(execution);
  if (reported && assessment.completion === "reported") return { status: reported, by: "report" };
  return report?.result === "unknown" || asOf >= settleBy ? UNRESOLVED : { status: "executing", by: null };
}
