import type { DurableRecord } from "@/lib/contracts/record";
import { ok, refuse } from "@/lib/contracts/result";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { keyOf } from "@/lib/domain/json/digest";
import { showTime } from "@/lib/domain/obligation/show-obligation";
import type { Progress } from "@/lib/domain/statement/advance";
import { isHeld, type Statement } from "@/lib/domain/statement/statement";
import { showCard, wantedOf } from "@/lib/domain/statement/views/show-card";
import { searchWords } from "@/lib/domain/text/search-words";
import { publishViews } from "../records/publish-views";
import type { Runtime } from "../runtime/runtime";
import { transact } from "./change-account";
import { commonColumns } from "./common-columns";
import { DIRECTORY_FENCE, fenceOf, lockFences, subjectFence } from "./fences";
import type { Loaded } from "./load-case";
import { fenceUses, save, saveWithin, type CaseSave } from "./save";
import { writeEvents } from "./stored-event";
import { STATEMENT_SCHEMA } from "./stored-statement";

function caseRow(statement: Statement, loaded: Loaded): object {
  const card = showCard(statement);
  return {
    ...commonColumns(statement, loaded),
    kind: "statement",
    run_id: statement.runId,
    operation: card.operation,
    target_digest: keyOf(card.target),
    waiting_on: card.waiting_on,
    wanted: wantedOf(statement),
    card: JSON.stringify(card),
    expires_at: card.expires_at,
    due_at: isHeld(statement) ? card.expires_at : null,
  };
}

function linkRows({ id, account, subject, closing }: Statement): object[] {
  const fences = closing ? [] : [DIRECTORY_FENCE, ...(subject === null ? [] : [subjectFence(subject)])];
  return fences.map((fence) => ({ case_id: id, account_id: account, fence }));
}

function toSave(loaded: Loaded, { statement, events, record }: Progress): CaseSave {
  const { id, requestId, runId, contract, summary, submitter, subject, proposed, expiresAt } = statement;
  const values = proposed.terms.map(({ shown }) => shown);
  return {
    account_id: statement.account,
    fences: fenceUses(loaded.fences, record ? [subjectFence(record.subject.id)] : []),
    // An offer that lapses between the load and the save has not been taken up.
    valid_until: record && loaded.version > 0 ? showTime(expiresAt) : null,
    head: caseRow(statement, loaded),
    state_schema: STATEMENT_SCHEMA,
    state: JSON.stringify(statement),
    revision_seq: events.findLast(({ revision }) => revision)?.seq ?? null,
    words: searchWords([id, requestId, runId, contract.name, summary, submitter.party.name, subject, values]),
    ...writeEvents(statement, events, ({ revision, written }) => ({
      ...(revision && { revision: canonicalJson(revision) }),
      ...(written && { result: canonicalJson(written) }),
    })),
    links: linkRows(statement),
  };
}

/** One transaction, so that once a correction is acknowledged no action starts on the state before it. */
async function saveWithRecord(runtime: Runtime, changes: CaseSave, record: DurableRecord): Promise<boolean> {
  const { account_id: accountId, fences } = changes;
  const subject = record.subject.id;
  // Adding a view changes the subject's fence, so the save finds out if this list is short.
  const views = await runtime.prisma.stateView.findMany({ where: { accountId, subject } });
  const changed = [subjectFence(subject), ...views.map(({ id }) => fenceOf({ kind: "source", key: id }))];

  const saved = await transact(runtime, async (tx) => {
    await lockFences(
      tx,
      accountId,
      fences.map(({ name }) => name),
      changed,
    );
    if (!(await saveWithin(tx, changes))) return refuse("conflict", "The save was stale.");
    const last = await tx.record.aggregate({ where: { accountId, subject }, _max: { seq: true } });
    await tx.record.create({
      data: {
        id: record.id,
        accountId,
        caseId: record.statement,
        subject,
        seq: (last._max.seq ?? 0) + 1,
        label: record.subject.label,
        audience: record.audience ?? [],
        amends: record.amends?.record,
        schemaVersion: STATEMENT_SCHEMA,
        body: JSON.stringify(record),
        recordedAt: record.recorded_at,
      },
    });
    await publishViews(
      tx,
      accountId,
      subject,
      views.map(({ ref }) => ref),
    );
    return ok(null);
  });
  return saved.ok;
}

/** Returns false, having written nothing, if anything that was loaded has changed. */
export function saveStatement(runtime: Runtime, loaded: Loaded, progress: Progress): Promise<boolean> {
  const changes = toSave(loaded, progress);
  return progress.record ? saveWithRecord(runtime, changes, progress.record) : save(runtime, changes);
}
