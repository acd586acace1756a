import type { Report as ShownReport } from "@/lib/contracts/report";
import { sentence } from "../../text/phrases";
import { describeAudience } from "../audience";
import { releasable } from "../commands/release";
import { deliveryStateOf, findingsOf, type Release, type Report } from "../report";
import { describeDoubt } from "./show-line";

type Next = ShownReport["next"];

/** More would bury the first, and each is beside its figure anyway. */
const REMEDIES = 3;

function remediesOf(report: Report): string {
  const remedies = findingsOf(report).flatMap(({ limits }) => limits.map(({ remedy }) => sentence(remedy)));
  return `${[...new Set(remedies)].slice(0, REMEDIES).join(" ")} Then run it again.`;
}

function mend(report: Report): Next {
  const meanwhile = releasable(report).ok ? " Until then, a manager can release it as limited." : "";
  return { step: "mend", message: remediesOf(report) + meanwhile };
}

function deliver(report: Report, { audience, limited }: Release): Next {
  const state = deliveryStateOf(report);
  if (state === "delivered" && limited)
    return { step: "mend", message: `It is delivered, with its limits. To lift them: ${remediesOf(report)}` };
  if (state === "delivered") return { step: "none", message: "It is released and delivered." };
  if (state === "dismissed")
    return { step: "none", message: "It was never delivered, and an operator has let it go." };
  const late = state === "overdue" ? "It is overdue. " : "";
  return {
    step: "deliver",
    message: `${late}Send ${describeAudience(audience)} to it. It is delivered once it is opened, or a receipt is posted.`,
  };
}

export function nextStep(report: Report): Next {
  const { execution, release, staleReason } = report;
  if (execution.state === "running") return { step: "wait", message: "It is being computed. Wait for it." };
  if (staleReason !== null) return { step: "rerun", message: `${staleReason} It needs a new run.` };
  if (execution.state === "failed")
    return {
      step: "mend",
      message: `${sentence(execution.errors[0]?.message ?? "The run failed")} Then run it again.`,
    };

  const doubt = describeDoubt(report);
  if (doubt !== null) return { step: "mend", message: `${doubt} Have the data published again.` };
  if (release) return deliver(report, release);
  if (report.status === "blocked") return mend(report);
  return {
    step: "release",
    message: "Every figure is complete. A manager must release it before it is handed on.",
  };
}

/** The figures never go without their limits, nor without what has happened to the report since. */
export function handoffOf(report: Report): string {
  const { execution, release, staleReason } = report;
  if (execution.state === "running") return "No figure can be given yet: it is being computed.";
  if (execution.state === "failed") return "No figure can be given: the run failed.";
  if (staleReason !== null)
    return `Stale, and not to be relied on. ${staleReason} It said: ${execution.handoff}`;
  const unreleased = release ? null : "No manager has released this.";
  return [execution.handoff, describeDoubt(report), unreleased].filter((each) => each !== null).join(" ");
}
