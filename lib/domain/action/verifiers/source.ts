import { formatDuration } from "@/lib/contracts/duration";
import type { Instant, Remedy, Verdict, Verifier } from "../../obligation/obligation";
import { isPublished, isSuperseded, type Citation } from "../../source/citation";
import { describePartial } from "../../source/source";
import { shortenMiddle } from "../../text/phrases";
import type { Action } from "../action";

export const sourceId = (ref: string): string => `source:${ref}`;

export function isRequired({ assessment }: Action, { ref }: Citation): boolean {
  return assessment.refs.some((each) => each.ref === ref);
}

/** A ref that no observer publishes and the operation does not name is only the agent's word. */
export function isObliged(action: Action, citation: Citation): boolean {
  return citation.source !== null || isRequired(action, citation);
}

/** When the last publication becomes too old for this action. */
export function staleAt({ assessment: { maxAgeMs } }: Action, { source }: Citation): Instant | null {
  return source && maxAgeMs !== null ? source.observedAt + maxAgeMs : null;
}

export function isStale(action: Action, citation: Citation): boolean {
  return action.asOf >= (staleAt(action, citation) ?? Infinity);
}

/** Completes "The source …", if the observer must do something before it can be relied on. */
function whyUnknown(action: Action, citation: Citation): string | undefined {
  const { source, version } = citation;
  if (!source) return "has never been published";
  if (source.coverage.status === "unavailable") return "is unavailable";
  if (!isPublished(citation))
    return `is published at version ${source.version ?? ""}, not yet at ${version ?? ""}`;
  if (source.coverage.status === "partial" && action.assessment.coverage === "complete")
    return describePartial(source.coverage);
  if (!isStale(action, citation)) return undefined;
  return `was last observed more than ${formatDuration(action.assessment.maxAgeMs ?? 0)} ago`;
}

function judge(action: Action, citation: Citation): Verdict {
  const { source, version } = citation;
  const ref = shortenMiddle(citation.ref, 100);
  if (isSuperseded(citation)) {
    return {
      status: "fail",
      reason: `It cites version ${version ?? ""} of ${ref}, which is now at ${source?.version ?? ""}.`,
      remedy: { waitingOn: "agent", text: `The agent must read ${ref} again, and revise.` },
    };
  }
  const why = whyUnknown(action, citation);
  if (why !== undefined) {
    const remedy: Remedy = {
      waitingOn: "observer",
      text: `${source?.by.name ?? "An observer"} must publish ${ref}.`,
    };
    return { status: "unknown", reason: `${ref} ${why}.`, remedy };
  }
  const partly =
    source?.coverage.status === "partial"
      ? ` It ${describePartial(source.coverage)}, which is accepted.`
      : "";
  return { status: "pass", reason: `Version ${version ?? ""} is the published one.${partly}` };
}

export const sourceVerifier = (citation: Citation): Verifier<Action> => ({
  name: "source-current@1",
  scope: ({ revision }) => ({ revision: revision.number, cited_version: citation.version ?? "none yet" }),
  verify: (action) => ({
    ...judge(action, citation),
    evidenceVersion: citation.source?.version ?? undefined,
    observedAt: citation.source?.observedAt,
  }),
});
