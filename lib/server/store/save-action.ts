import type { Observation } from "@/lib/contracts/observation";
import type { Action } from "@/lib/domain/action/action";
import type { NewEvent, Progress } from "@/lib/domain/action/progress";
import { twinReads } from "@/lib/domain/action/reads";
import { decidingSighting } from "@/lib/domain/action/settlement";
import { grantsUsedBy, roomsOf } from "@/lib/domain/action/takings";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { keyOf } from "@/lib/domain/json/digest";
import type { Instant } from "@/lib/domain/obligation/obligation";
import { showOptionalTime, showTime } from "@/lib/domain/obligation/show-obligation";
import type { Runtime } from "../runtime/runtime";
import { caseRow, linkRows, wordsOf, workRows } from "./case-rows";
import { citationWords } from "./citation-words";
import { fenceOf, grantsFence, payloadFence } from "./fences";
import type { Snapshot } from "./load-action";
import { fenceUses, save } from "./save";
import { makesRevision, STATE_SCHEMA, writeRevisionBody, writeState } from "./stored-action";
import { fencesOfIncidents, writeIncident, writeObservation, type NewIncident } from "./stored-effects";
import { writeEvents } from "./stored-event";

export interface Saved extends Progress {
  validUntil: Instant | null;
  /** The observation that the transition took in. */
  observation?: Observation;
}

function objectionRow(action: Action, { seq, at }: NewEvent): object {
  return {
    case_id: action.id,
    seq,
    account_id: action.account,
    operation: action.operation,
    target_digest: keyOf(action.assessment.target),
    payload_digest: action.revision.payloadDigest,
    at: showTime(at),
  };
}

function incidentsOf({ action, events, observation }: Saved): NewIncident[] {
  const sighting = action.execution && decidingSighting(action.execution);
  return events
    .filter((event) => event.type === "incident.raised")
    .map(({ data, at }) => ({
      id: data.incident,
      kind: data.kind,
      action_id: action.id,
      observation_id: observation?.id ?? sighting?.observation ?? null,
      operation: observation?.operation ?? action.operation,
      target: observation?.target ?? action.assessment.target,
      detail: data.detail ?? "",
      raised_at: showTime(at),
    }));
}

/** What a start takes, what a failure gives back, and the fences that this and a twin's outcome change. */
function takingsOf(before: Action | undefined, action: Action): { fences: string[]; fields: object } {
  if (!action.execution || before?.status === action.status) return { fences: [], fields: {} };
  const twin = twinReads(action)?.twin;
  const fences = twin === undefined ? [] : [fenceOf({ kind: "twin", key: twin })];
  const starts = !before?.execution;
  const failed = action.status === "failed";
  if (!starts && failed === (before.status === "failed")) return { fences, fields: {} };

  const rooms = roomsOf(action);
  fences.push(...rooms.map(({ key }) => fenceOf({ kind: "allowance", key })));
  if (!starts) return { fences, fields: rooms.length > 0 ? { given_back: failed } : {} };

  const grants = grantsUsedBy(action);
  const draws = rooms.map(({ key, amount, threshold, perMs }) => ({ key, amount, threshold, per_ms: perMs }));
  return { fences: grants.length > 0 ? [...fences, grantsFence(action)] : fences, fields: { draws, grants } };
}

function ifChanged(before: object[], after: object[]): object[] | null {
  return JSON.stringify(before) === JSON.stringify(after) ? null : after;
}

/** Returns false, having written nothing, if anything in the snapshot has changed or `validUntil` has come. */
export async function saveAction(
  runtime: Runtime,
  snapshot: Snapshot & { action?: Action; newSecrets?: boolean },
  next: Saved,
): Promise<boolean> {
  const { action, events, observation } = next;
  const before = snapshot.action;
  const revisionSeq = events.find(makesRevision)?.seq ?? null;
  const reworded =
    revisionSeq !== null ||
    snapshot.newSecrets === true ||
    before?.citations !== action.citations ||
    before.assessment.configVersion !== action.assessment.configVersion;

  const objections = events.filter(({ type }) => type === "action.rejected" || type === "action.revoked");
  const objected = objections.length > 0 ? [payloadFence(action.revision.payloadDigest)] : [];
  const incidents = incidentsOf(next);
  const takings = takingsOf(before, action);
  const work = ifChanged(workRows(before), workRows(action));

  const saved = await save(runtime, {
    account_id: action.account,
    fences: fenceUses(
      snapshot.fences,
      [...objected, ...takings.fences, ...fencesOfIncidents(incidents)],
      objected[0],
    ),
    valid_until: showOptionalTime(next.validUntil),
    guess: snapshot.guess,
    head: caseRow(action, snapshot),
    state_schema: STATE_SCHEMA,
    state: writeState(action),
    revision_seq: revisionSeq,
    words: reworded ? [...wordsOf(action), ...citationWords(action)] : null,
    ...writeEvents(action, events, (event) => {
      if (makesRevision(event)) return { revision: writeRevisionBody(action) };
      return event.confirmation ? { passkey: canonicalJson(event.confirmation) } : {};
    }),
    objections: objections.map((event) => objectionRow(action, event)),
    links: ifChanged(linkRows(before), linkRows(action)),
    work: work?.map((item) => ({ ...item, since: showTime(snapshot.world.now) })),
    ...takings.fields,
    observation: observation && writeObservation(action.account, observation),
    incidents: incidents.map((incident) => writeIncident(action.account, incident)),
  });

  if (saved) runtime.guesses.noteSave(snapshot, action, objections.length + incidents.length > 0);
  else if (snapshot.guess) runtime.guesses.noteMiss(action.id);

  const unsettled = before?.status !== action.status && ["executing", "unresolved"].includes(action.status);
  if (saved && (unsettled || work?.length)) runtime.wakeups.workAdded(action.account);
  return saved;
}
