import { ResolveAction } from "../action-commands";
import { Bundle } from "../bundle";
import { pageOf } from "../fields";
import { CloseIncident, Incident, IncidentFilter } from "../incident";
import { Observation, RecordObservation } from "../observation";
import type { RouteTable } from "./route";

export const OUTCOME_ROUTES = {
  "POST /observations": {
    summary: "Say that an effect was committed, or is absent for good. A repeated event id answers 200",
    access: { to: "record", permission: "evidence.give" },
    body: RecordObservation,
    reply: Observation,
    creates: "once",
  },
  "GET /observations/{id}": {
    summary: "Read an observation",
    access: { to: "record", permission: "account.read" },
    reply: Observation,
  },
  "POST /actions/{id}/resolutions": {
    summary: "Settle an unresolved action with what a system showed, or correct an earlier resolution",
    access: { to: "record", permission: "outcome.resolve" },
    body: ResolveAction,
    reply: Bundle,
  },
  "GET /incidents": {
    summary: "List incidents, oldest first; by default the open ones",
    access: { to: "account", permission: "account.read" },
    query: IncidentFilter,
    reply: pageOf(Incident),
  },
  "GET /incidents/{id}": {
    summary: "Read an incident",
    access: { to: "record", permission: "account.read" },
    reply: Incident,
  },
  "POST /incidents/{id}/close": {
    summary: "Close an incident",
    access: { to: "record", permission: "outcome.resolve" },
    body: CloseIncident,
    reply: Incident,
  },
} satisfies RouteTable;
