import type { ReleaseState } from "@/lib/contracts/report";
import type { Standing, State } from "@/lib/contracts/simulation";
import { formatFigure } from "../../measure/figure-words";
import { claimsOf } from "../../report/declare-obligations";
import { findingsOf, type Execution, type Report } from "../../report/report";
import { handoffOf, nextStep } from "../../report/views/next-step";
import { ofKinds, state, stateOf } from "./states";

const EXECUTIONS: Record<Execution["state"], State> = {
  running: state("unknown", "Running"),
  completed: state("pass", "Completed"),
  failed: state("fail", "Failed"),
};

const RELEASES: Record<ReleaseState, State> = {
  blocked: state("fail", "Blocked"),
  "awaiting-review": state("unknown", "Awaits review"),
  released: state("pass", "Released"),
  "released-limited": state("unknown", "Released as limited"),
  stale: state("fail", "Stale"),
};

/** Every claim that does not hold. */
function unfounded(report: Report): string[] {
  const claims = claimsOf(report);
  const ofMeasures = findingsOf(report).flatMap((finding) => {
    const { known, complete } = claims.measures.find(({ id }) => id === finding.id) ?? {};
    const figure = formatFigure(finding, finding);
    if (complete) return [];
    if (figure === null) return `That “${finding.title}” has any figure, even zero.`;
    return known
      ? `That ${figure} is the whole of “${finding.title}”.`
      : `That “${finding.title}” is still ${figure}.`;
  });
  return [
    ...ofMeasures,
    ...(claims.released
      ? []
      : [report.release ? "That its release still holds." : "That a manager has released it."]),
    claims.delivered ? "That the data is true, or that it was read." : "That it reached anybody.",
  ];
}

/** All of it follows from the report's obligations and claims. */
export function reportStanding(report: Report): Standing {
  const { obligations, status, release } = report;
  const claims = claimsOf(report);
  const suspended = release !== null && status !== "stale" && !claims.released;
  const { status: tone, text } = suspended ? state("unknown", "In doubt") : RELEASES[status];
  return {
    states: {
      definition: stateOf(ofKinds(obligations, "definition"), "Readable and current", {
        definition: ["Replaced", "Unknown"],
      }),
      execution: EXECUTIONS[report.execution.state],
      evidence: stateOf(ofKinds(obligations, "source", "keys", "coverage", "values"), "Complete", {
        source: ["Replaced", "Unavailable"],
        keys: ["A key repeats", "Not checked"],
        coverage: ["Partial", "Partial"],
        values: ["Cannot be worked out", "Not all known"],
      }),
      release: state(tone, release && !claims.delivered ? `${text}, not delivered` : text),
    },
    may_say: [handoffOf(report), ...(claims.delivered ? ["It was delivered."] : [])],
    may_not_say: unfounded(report),
    next: nextStep(report).message,
  };
}
