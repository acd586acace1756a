import { ok } from "@/lib/contracts/result";
import type { OUTCOME_ROUTES } from "@/lib/contracts/routes/outcome-routes";
import { closeIncident } from "@/lib/server/outcomes/close-incident";
import { getIncident } from "@/lib/server/outcomes/get-incident";
import { getObservation } from "@/lib/server/outcomes/get-observation";
import { listIncidents } from "@/lib/server/outcomes/list-incidents";
import { recordObservation } from "@/lib/server/outcomes/record-observation";
import { resolveAction } from "@/lib/server/outcomes/resolve-action";
import type { Handlers } from "../handler";

export const OUTCOME_HANDLERS: Handlers<keyof typeof OUTCOME_ROUTES> = {
  "POST /observations": async ({ runtime, caller, body }) => {
    const recorded = await recordObservation(runtime, caller, body);
    return recorded.ok ? { ...ok(recorded.value.observation), existed: recorded.value.existed } : recorded;
  },
  "GET /observations/{id}": ({ runtime, caller, params }) => getObservation(runtime, caller, params.id),
  "POST /actions/{id}/resolutions": ({ runtime, caller, params, body }) =>
    resolveAction(runtime, caller, params.id, body),
  "GET /incidents": ({ runtime, member, query }) => listIncidents(runtime, member, query),
  "GET /incidents/{id}": ({ runtime, caller, params }) => getIncident(runtime, caller, params.id),
  "POST /incidents/{id}/close": ({ runtime, caller, params, body }) =>
    closeIncident(runtime, caller, params.id, body),
};
