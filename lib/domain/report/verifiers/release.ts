import type { Verdict, Verifier } from "../../obligation/obligation";
import { offerOf } from "../../dataset/dataset";
import { describeAudience } from "../audience";
import type { Report } from "../report";
import { whatChanged } from "./source";

function judge({ release, inputs }: Report): Verdict {
  if (!release) {
    const remedy = { waitingOn: null, text: "A manager must review it, and release it to an audience." };
    return { status: "unknown", reason: "No manager has released it.", remedy };
  }
  // A limited release rests only on the tables behind its figures, but its limits speak of the others.
  if (inputs.some((input) => whatChanged(input, offerOf(input.source)) !== undefined))
    return { status: "fail", reason: "The limits that it was released with are out of date." };

  const how = release.limited ? "the known figures, with their limits," : "this result";
  return {
    status: "pass",
    reason: `${release.by.name} released ${how} to ${describeAudience(release.audience)}.`,
  };
}

export const releaseVerifier: Verifier<Report> = {
  name: "manager-release@1",
  scope: ({ release }) => ({ ...(release && { audience: describeAudience(release.audience) }) }),
  verify: (report) => ({
    ...judge(report),
    evidenceVersion: report.release?.result,
    observedAt: report.release?.at,
  }),
};
