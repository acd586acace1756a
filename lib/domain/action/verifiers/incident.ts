import type { Verifier } from "../../obligation/obligation";
import { listed } from "../../text/phrases";
import type { Action } from "../action";

/** Declared only while such an incident is open, so it never passes: it goes. */
export const incidentVerifier: Verifier<Action> = {
  name: "no-incident@1",
  scope: () => ({}),
  verify: ({ incidents }) => ({
    status: "fail",
    reason: "An effect that names this action was observed, though it has not started.",
    remedy: { waitingOn: "reviewer", text: `An operator must investigate and close ${listed(incidents)}.` },
    evidenceVersion: incidents.at(-1),
  }),
};
