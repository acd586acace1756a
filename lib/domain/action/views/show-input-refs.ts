import type { InputRef } from "@/lib/contracts/bundle";
import { isPublished, type Citation } from "../../source/citation";
import { showPublication } from "../../source/source";
import type { Action } from "../action";
import { isRequired, isStale } from "../verifiers/source";

/** The refs as the agent cited them, and then those that the operation added, each with its citation. */
function pair({ content, citations }: Action): { citation: Citation; excerpt: string | null }[] {
  const cited = content.inputRefs.flatMap(({ ref, excerpt = null }) =>
    citations.filter((each) => each.ref === ref).map((citation) => ({ citation, excerpt })),
  );
  const added = citations.filter((each) => !cited.some(({ citation }) => citation === each));
  return [...cited, ...added.map((citation) => ({ citation, excerpt: null }))];
}

export function showInputRefs(action: Action): InputRef[] {
  return pair(action).map(({ citation, excerpt }) => ({
    ref: citation.ref,
    version: citation.version,
    excerpt,
    required: isRequired(action, citation),
    verified: citation.verified,
    current:
      isPublished(citation) &&
      !wasStale(action, citation) &&
      citation.source?.coverage.status !== "unavailable",
    complete: citation.source?.coverage.status === "complete",
    published: citation.source && showPublication(citation.source),
  }));
}

/** A started action's verdicts are frozen, so its refs do not age either. */
function wasStale(action: Action, citation: Citation): boolean {
  return isStale({ ...action, asOf: action.execution?.startedAt ?? action.asOf }, citation);
}
