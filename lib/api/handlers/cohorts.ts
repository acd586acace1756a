import type { COHORT_ROUTES } from "@/lib/contracts/routes/cohort-routes";
import { createCohort } from "@/lib/server/cohorts/create-cohort";
import { deleteCohort } from "@/lib/server/cohorts/delete-cohort";
import { getCohort, listCohorts } from "@/lib/server/cohorts/get-cohort";
import { getComparison } from "@/lib/server/cohorts/get-comparison";
import { getMember, listMembers } from "@/lib/server/cohorts/list-members";
import { previewProperties } from "@/lib/server/cohorts/preview-properties";
import { getPropertySet, listPropertySets, savePropertySet } from "@/lib/server/cohorts/property-sets";
import { numberIn, type Handlers } from "../handler";

export const COHORT_HANDLERS: Handlers<keyof typeof COHORT_ROUTES> = {
  "GET /property-sets": ({ runtime, member, query }) => listPropertySets(runtime, member, query),
  "GET /property-sets/{name}": ({ runtime, member, params, query }) =>
    getPropertySet(runtime, member, params.name, query.version),
  "PUT /property-sets/{name}": ({ runtime, member, params, query, document }) =>
    savePropertySet(runtime, member, params.name, { written: document, baseVersion: query.base_version }),
  "POST /cohorts": ({ runtime, member, body }) => createCohort(runtime, member, body),
  "GET /cohorts": ({ runtime, member, query }) => listCohorts(runtime, member, query),
  "GET /cohorts/{id}": ({ runtime, member, params }) => getCohort(runtime, member, params.id),
  "DELETE /cohorts/{id}": ({ runtime, member, params }) => deleteCohort(runtime, member, params.id),
  "GET /cohorts/{id}/traces": ({ runtime, member, params, query }) =>
    listMembers(runtime, member, params.id, query),
  "GET /cohorts/{id}/traces/{number}": ({ runtime, member, params }) =>
    getMember(runtime, member, params.id, numberIn(params.number)),
  "GET /cohorts/{id}/comparisons/{other}": ({ runtime, member, params }) =>
    getComparison(runtime, member, params.id, params.other),
  "POST /cohorts/{id}/previews": ({ runtime, member, params, document, disconnected }) =>
    previewProperties(runtime, member, params.id, { written: document, signal: disconnected() }),
};
