import { expiresAt, type Action } from "@/lib/domain/action/action";
import { dueAt } from "@/lib/domain/action/deadlines";
import type { NewEvent, Progress } from "@/lib/domain/action/progress";
import { targetDigestOf } from "@/lib/domain/action/repeats";
import { showCard, wantedReviewers } from "@/lib/domain/action/views/show-card";
import type { Instant } from "@/lib/domain/obligation/obligation";
import { showOptionalTime, showTime } from "@/lib/domain/obligation/show-obligation";
import { searchWords } from "@/lib/domain/text/search-words";
import type { Runtime } from "../runtime/runtime";
import { batchedStatement } from "./batched-statement";
import { ACCOUNT_FENCE, payloadFence } from "./fences";
import type { Snapshot } from "./load-action";
import { makesRevision, STATE_SCHEMA, writeEvent, writeState } from "./stored-action";

function caseRow(action: Action, snapshot: Snapshot): object {
  const card = showCard(action);
  return {
    id: action.id,
    kind: "action",
    account_id: action.account,
    actor: action.actor,
    request_id: action.requestId,
    run_id: action.runId,
    operation: action.operation,
    target_digest: targetDigestOf(card.target),
    payload_digest: action.revision.payloadDigest,
    status: card.status,
    waiting_on: card.waiting_on,
    risk: card.risk,
    wanted: wantedReviewers(action),
    card: JSON.stringify(card),
    version: snapshot.version + 1,
    account_seq: snapshot.fences[ACCOUNT_FENCE],
    created_at: card.created_at,
    updated_at: card.updated_at,
    expires_at: showTime(expiresAt(action)),
    due_at: showOptionalTime(dueAt(action)),
  };
}

function objectionRow(action: Action, { seq, at }: NewEvent): object {
  return {
    case_id: action.id,
    seq,
    account_id: action.account,
    operation: action.operation,
    target_digest: targetDigestOf(action.assessment.target),
    payload_digest: action.revision.payloadDigest,
    at: showTime(at),
  };
}

function wordsOf({ id, requestId, runId, operation, actor, assessment, content }: Action): string[] {
  const refs = content.inputRefs.map(({ ref }) => ref);
  return searchWords([
    id,
    requestId,
    runId,
    operation,
    actor,
    assessment.target,
    assessment.summary,
    refs,
    content.payload,
  ]);
}

const saveCase = batchedStatement<{ saved: boolean }>("save-cases", "SELECT unnest(save_cases($1)) AS saved");

/** Returns false, having written nothing, if anything in the snapshot has changed or `validUntil` has come. */
export async function saveAction(
  runtime: Runtime,
  snapshot: Snapshot & { action?: Action },
  { action, events, validUntil }: Progress & { validUntil: Instant | null },
): Promise<boolean> {
  const written = events.map((event) => writeEvent(action, event));
  const revisionSeq = events.find(makesRevision)?.seq ?? null;
  const objections = events.filter(({ type }) => type === "action.rejected" || type === "action.revoked");
  const earlier = snapshot.action?.assessment;
  const reworded =
    earlier?.summary !== action.assessment.summary || earlier.target !== action.assessment.target;

  const changed = objections.length > 0 ? [payloadFence(action.revision.payloadDigest)] : [];

  const { saved } = await saveCase(runtime.pool, {
    head: caseRow(action, snapshot),
    state_schema: STATE_SCHEMA,
    state: writeState(action),
    revision_seq: revisionSeq,
    words: revisionSeq !== null || reworded ? wordsOf(action) : null,
    events: written.map(({ row }) => row),
    contents: written.flatMap(({ contents }) => contents),
    objections: objections.map((event) => objectionRow(action, event)),
    fences: Object.entries(snapshot.fences).map(([name, counter]) => ({
      name,
      counter,
      changed: changed.includes(name),
    })),
    valid_until: showOptionalTime(validUntil),
  });
  return saved;
}
