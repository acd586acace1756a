import type { ReportOutcome } from "@/lib/contracts/action-commands";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, refuse } from "@/lib/contracts/result";
import { digestOfText } from "../../json/digest";
import { standing } from "../../obligation/history";
import type { Report } from "../action";
import { advance } from "../advance";
import { contradiction } from "../incidents";
import { reportedResult } from "../settlement";
import type { CommandRule } from "./command";
import { unlessUnder } from "./guards";

function addsNothing(input: ReportOutcome, earlier: Report): boolean {
  const { result, detail = earlier.detail, provider_ref: providerRef = earlier.providerRef } = input;
  return result === earlier.result && detail === earlier.detail && providerRef === earlier.providerRef;
}

export const report: CommandRule<"report"> = (progress, { by, input }, { now }) => {
  const { execution, status } = progress.action;
  if (!execution)
    return refuse("wrong-status", `It was never started, and is ${status}, so it has no outcome.`);
  if (execution.attemptDigest !== digestOfText(input.attempt)) {
    return refuse("conflict", "Another attempt started this action, and only that attempt can report on it.");
  }

  const earlier = execution.report;
  if (earlier && addsNothing(input, earlier)) return ok(progress);
  if (earlier && earlier.result !== "unknown") {
    return refuse(
      "conflict",
      `It was already reported as ${earlier.result}, and that report cannot be changed.`,
    );
  }
  const { result, detail = null, provider_ref: providerRef = null } = input;
  // A report that settles the matter is always taken, however many came before it.
  const full =
    result === "unknown" ? unlessUnder(execution.reportCount, LIMITS.reports, "unknown outcomes") : undefined;
  if (full) return full;

  const reported = {
    ...execution,
    report: { result, detail, providerRef, at: now },
    reportCount: execution.reportCount + 1,
  };
  const word = reportedResult(reported);
  const { resolution } = execution;
  if (word && resolution && resolution.result !== word)
    reported.resolution = { ...resolution, overruled: true };
  return ok(
    advance(progress, {
      at: now,
      by: by.party,
      facts: { execution: reported },
      consequences: word && contradiction(progress.action, execution, "report", word),
      event: (after) => ({
        type: "outcome.reported",
        data: { ...standing(after), result, detail, provider_ref: providerRef },
      }),
    }),
  );
};
