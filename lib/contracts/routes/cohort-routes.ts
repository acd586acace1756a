import { Cohort, CohortMember, CreateCohort, JudgedTrace, MemberFilter, PropertiesPreview } from "../cohort";
import { Comparison } from "../cohort-result";
import { BaseVersion, pageOf, PageQuery } from "../fields";
import { VersionQuery } from "../statement-contract";
import { PropertiesDocument, PropertySet } from "../trace";
import type { RouteTable } from "./route";

const read = { to: "account", permission: "trace.read" } as const;
const judge = { to: "account", permission: "trace.judge" } as const;
const manage = { to: "account", permission: "trace.manage" } as const;

export const COHORT_ROUTES = {
  "GET /property-sets": {
    summary: "List the latest version of each property set, by name",
    access: read,
    query: PageQuery,
    reply: pageOf(PropertySet),
  },
  "GET /property-sets/{name}": {
    summary: "Read a property set",
    access: read,
    query: VersionQuery,
    reply: PropertySet,
  },
  "PUT /property-sets/{name}": {
    summary: "Save a property set. A property that changes needs a new version; cohorts keep theirs",
    access: manage,
    query: BaseVersion,
    document: PropertiesDocument,
    reply: PropertySet,
  },
  "POST /cohorts": {
    summary: "Fix a cohort of traces, and have it judged in the background",
    access: judge,
    body: CreateCohort,
    reply: Cohort,
    creates: "once",
  },
  "GET /cohorts": {
    summary: "List cohorts, newest first",
    access: read,
    query: PageQuery,
    reply: pageOf(Cohort),
  },
  "GET /cohorts/{id}": {
    summary: "Read a cohort, with its figures and their limits",
    access: read,
    reply: Cohort,
  },
  "DELETE /cohorts/{id}": {
    summary: "Delete a whole cohort. Its traces stay",
    access: manage,
    reply: Cohort,
  },
  "GET /cohorts/{id}/traces": {
    summary:
      "List a cohort's traces: failures under a passed outcome first, then other failures, unknowns and passes",
    access: read,
    query: MemberFilter,
    reply: pageOf(CohortMember),
  },
  "GET /cohorts/{id}/traces/{number}": {
    summary: "Read one of them, with its events and verdicts",
    access: read,
    reply: JudgedTrace,
  },
  "GET /cohorts/{id}/comparisons/{other}": {
    summary: "Compare another cohort with this one",
    access: read,
    reply: Comparison,
  },
  "POST /cohorts/{id}/previews": {
    summary: "Judge a cohort's traces by properties that are not saved, and store nothing",
    access: judge,
    document: PropertiesDocument,
    reply: PropertiesPreview,
  },
} satisfies RouteTable;
