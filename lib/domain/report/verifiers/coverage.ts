import type { Offer } from "../../dataset/dataset";
import type { Instant, Verdict, Verifier } from "../../obligation/obligation";
import { showTime } from "../../obligation/show-obligation";
import { describePartial } from "../../source/source";
import type { Input, Report } from "../report";

/** Data that was taken before a window ended cannot hold all of the window's rows. */
export function predatesWindow({ observedAt }: Offer, windowEnd: Instant | null): boolean {
  return observedAt !== null && windowEnd !== null && observedAt < windowEnd;
}

function judge({ dataset, read, windowEnd }: Input): Verdict {
  const unknown = (why: string, wanted: string): Verdict => ({
    status: "unknown",
    reason: `${dataset} ${why}.`,
    remedy: { waitingOn: "observer", text: `Whoever owns ${dataset} must publish ${wanted}.` },
  });
  if (read.coverage.status !== "complete") return unknown(describePartial(read.coverage), "all of it");
  if (windowEnd === null) return { status: "pass", reason: `${dataset} is declared complete.` };
  return predatesWindow(read, windowEnd)
    ? unknown(`was observed before the window's end, ${showTime(windowEnd)}`, "it as it stood after that")
    : { status: "pass", reason: `${dataset} is declared complete, and was observed after the window's end.` };
}

export const coverageVerifier = (input: Input): Verifier<Report> => ({
  name: "dataset-coverage@1",
  scope: () => ({
    dataset: input.dataset,
    ...(input.windowEnd !== null && { until: showTime(input.windowEnd) }),
  }),
  verify: () => ({
    ...judge(input),
    evidenceVersion: input.read.digest ?? undefined,
    observedAt: input.read.observedAt ?? undefined,
  }),
});
