import type { Verdict, Verifier } from "../../obligation/obligation";
import type { Report } from "../report";

function judge({ definition: { name, version, nextVersion, savedBy } }: Report): Verdict {
  if (nextVersion === null)
    return { status: "pass", reason: `Version ${version}, saved by ${savedBy.name}, is the current one.` };
  return {
    status: "fail",
    reason: `It follows version ${version} of the definition ${name}, which version ${nextVersion} has replaced.`,
    remedy: { waitingOn: null, text: "Run the current version." },
  };
}

export const definitionVerifier: Verifier<Report> = {
  name: "definition-current@1",
  scope: ({ definition }) => ({ definition: definition.name, version: definition.version }),
  verify: (report) => ({
    ...judge(report),
    evidenceVersion: report.definition.digest,
    observedAt: report.definition.savedAt,
  }),
};
