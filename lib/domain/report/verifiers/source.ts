import { offerOf, shortDigest, type Offer } from "../../dataset/dataset";
import { canonicalJson } from "../../json/canonical-json";
import type { Verdict, Verifier } from "../../obligation/obligation";
import type { Input, Report } from "../report";
import { predatesWindow } from "./coverage";

/**
 * Completes "The dataset …", if a run would now get something else from it. The same bytes are other data
 * once they are declared partial, or are known to have outlasted a window. An outage is not new data.
 */
export function whatChanged({ read, windowEnd }: Input, offer: Offer): string | undefined {
  if (offer.digest === null) return undefined;
  if (read.digest === null) return "was unavailable for this run, and has been published since";
  if (offer.digest !== read.digest) return "has been replaced by another file";
  if (canonicalJson(offer.coverage) !== canonicalJson(read.coverage))
    return `has had its coverage declared afresh, as ${offer.coverage.status}`;
  if (predatesWindow(read, windowEnd) && !predatesWindow(offer, windowEnd))
    return "has been observed again since the window's end";
  return undefined;
}

function judge(input: Input): Verdict {
  const { dataset, source, read } = input;
  const offer = offerOf(source);
  const change = whatChanged(input, offer);
  if (change !== undefined) {
    const remedy = { waitingOn: null, text: "Run the definition again, on the current data." };
    return { status: "fail", reason: `The dataset ${dataset} ${change}.`, remedy };
  }
  if (offer.digest !== null)
    return {
      status: "pass",
      reason: `It read ${shortDigest(offer.digest)}, the current version of ${dataset}.`,
    };

  const why = !source
    ? "has never been published"
    : read.digest === null
      ? "is unavailable"
      : "has become unavailable since it was read";
  return {
    status: "unknown",
    reason: `The dataset ${dataset} ${why}.`,
    remedy: { waitingOn: "observer", text: `${source?.by.name ?? "Somebody"} must publish ${dataset}.` },
  };
}

export const sourceVerifier = (input: Input): Verifier<Report> => ({
  name: "dataset-current@1",
  scope: () => ({ dataset: input.dataset, read: input.read.digest ?? "nothing" }),
  verify: () => ({
    ...judge(input),
    evidenceVersion: input.source?.version ?? undefined,
    observedAt: input.source?.observedAt,
  }),
});
