import type { Bundle } from "@/lib/contracts/bundle";
import { showOptionalTime, showTime } from "../../obligation/show-obligation";
import type { Action, Execution } from "../action";
import { permitExpiry, settlementOf } from "../settlement";

type Shown = Bundle["execution"];

function stateOf(execution: Execution, settledBy: Shown["settled_by"]): Shown["state"] {
  if (settledBy === "resolution") return "resolved";
  if (execution.sightings.length > 0) return "observed";
  return execution.report ? "reported" : "started";
}

export function showExecution(action: Action): Shown {
  const { execution } = action;
  const { report, resolution, sightings = [] } = execution ?? {};
  const settledBy = execution && settlementOf(action, execution).by;
  return {
    state: execution ? stateOf(execution, settledBy) : "not-started",
    completion: action.assessment.completion,
    settled_by: settledBy,
    started_at: showOptionalTime(execution?.startedAt),
    permit_expires_at: execution && showTime(permitExpiry(execution)),
    settle_by: showOptionalTime(execution?.settleBy),
    report: report
      ? {
          result: report.result,
          detail: report.detail,
          provider_ref: report.providerRef,
          at: showTime(report.at),
        }
      : null,
    sightings: sightings.map(({ providerRef, at, ...sighting }) => ({
      ...sighting,
      provider_ref: providerRef,
      at: showTime(at),
    })),
    resolution: resolution ? { ...resolution, at: showTime(resolution.at) } : null,
  };
}
