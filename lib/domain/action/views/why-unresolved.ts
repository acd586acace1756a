import type { Execution } from "../action";
import { firstSighting } from "../settlement";

/** The line under an unresolved action in a list. */
export function whyUnresolved(execution: Execution): string {
  if (firstSighting(execution, "mismatched")) return "An observer saw an effect that differs";
  switch (execution.report?.result) {
    case undefined:
      return "Started, and no outcome was reported in time";
    case "unknown":
      return "The agent does not know the outcome";
    case "succeeded":
      return "Reported as done, and no observer has confirmed it";
    case "failed":
      return "Reported as failed, and no observer has confirmed it";
  }
}
