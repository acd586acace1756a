import type { Incident } from "@/lib/contracts/incident";
import { IncidentKind } from "@/lib/contracts/incident";
import type { Observation } from "@/lib/contracts/observation";
import { effectKeyOf } from "@/lib/domain/action/reads";
import { keyOf } from "@/lib/domain/json/digest";
import { fenceOf } from "./fences";
import type { Incident as IncidentRow } from "./prisma/client";

export type NewIncident = Omit<Incident, "closed">;

type Body = Pick<Incident, "operation" | "target" | "detail">;
type Closing = Omit<NonNullable<Incident["closed"]>, "at">;

export function writeObservation(account: string, observation: Observation): object {
  const { id, event_id, by, at, action_id, target } = observation;
  return {
    id,
    account_id: account,
    observer: by.name,
    event_id,
    at,
    body: JSON.stringify(observation),
    case_id: action_id,
    target_digest: keyOf(target),
  };
}

export function readObservation(body: string): Observation {
  return JSON.parse(body) as Observation;
}

export function writeIncident(account: string, incident: NewIncident): object {
  const { id, kind, operation, target, detail, observation_id, raised_at } = incident;
  const body: Body = { operation, target, detail };
  return {
    id,
    account_id: account,
    kind,
    case_id: incident.action_id,
    observation_id,
    effect_key: effectKeyOf(operation, target),
    target_digest: keyOf(target),
    body: JSON.stringify(body),
    raised_at,
  };
}

/** A logged body is never rewritten, so a detail that quotes what has since become secret is hidden as it is read. */
export function readIncidentBody(stored: string, detailHidden: boolean | null): Body {
  const body = JSON.parse(stored) as Body;
  return detailHidden ? { ...body, detail: "The effect differs from what was authorized." } : body;
}

/** The fences that raising these changes: an unauthorized effect holds up the twins of its operation and target. */
export function fencesOfIncidents(incidents: readonly NewIncident[]): string[] {
  return incidents
    .filter(({ kind }) => kind === "unauthorized-effect")
    .map(({ operation, target }) => fenceOf({ kind: "effects", key: effectKeyOf(operation, target) }));
}

export function writeClosing(closing: Closing): string {
  return JSON.stringify(closing);
}

export function readIncident(row: IncidentRow): Incident {
  const { closedAt, closing } = row;
  return {
    id: row.id,
    kind: IncidentKind.parse(row.kind),
    action_id: row.caseId,
    observation_id: row.observationId,
    ...readIncidentBody(row.body, row.detailHidden),
    raised_at: row.raisedAt.toISOString(),
    closed: closedAt && closing ? { ...(JSON.parse(closing) as Closing), at: closedAt.toISOString() } : null,
  };
}
