import { ERASED } from "@/lib/contracts/erasure-limits";
import { LIMITS } from "@/lib/contracts/limits";
import { REPEAT_WINDOW_MS } from "@/lib/domain/action/repeats";
import { operationIn } from "@/lib/domain/config/compile-config";
import { readCard } from "../store/stored-action";
import { writeEvents } from "../store/stored-event";
import type { Batch } from "./batch";
import { dropDigests } from "./drop-digests";

interface Row {
  id: string;
  kind: string;
  actor: string;
  request_id: string;
  operation: string;
  status: string;
  status_at: Date;
  card: string;
  last_seq: number;
  objected_at: Date | null;
  /** A tool call's retry would be tied to it. */
  retried: boolean;
}

/** Runs and the overview still list an erased action. No list has an erased report. */
function stubOf({ kind, card }: Row): string {
  return JSON.stringify(
    kind === "report" ? {} : { ...readCard(card), summary: ERASED, target: "", note: "" },
  );
}

/** Until when a new proposal could be held or answered because of this action. */
function guardsUntil({ config, now }: Batch, row: Row): Date {
  const twinMs = row.status === "completed" ? operationIn(config, row.operation).terms.twinWindowMs : null;
  const ends = [
    row.status_at.getTime() + Math.max(twinMs ?? 0, row.retried ? LIMITS.unheardMs : 0),
    (row.objected_at?.getTime() ?? 0) + REPEAT_WINDOW_MS,
  ];
  return new Date(Math.max(now.getTime(), ...ends));
}

async function appendEvents({ tx, account, erasure, by, now }: Batch, rows: Row[]): Promise<void> {
  const event = { type: "case.erased", data: { erasure }, at: now.getTime(), by, causedBy: null };
  const events = rows.flatMap(
    ({ id, last_seq }) => writeEvents({ id, account }, [{ ...event, seq: last_seq + 1 }], () => ({})).events,
  );
  await tx.$executeRaw`
    INSERT INTO case_events SELECT * FROM json_populate_recordset(NULL::case_events, ${JSON.stringify(events)}::text::json)`;
}

/** Leaves of each case its events, and as much of its row as counts, allowances and its request id need. */
export async function eraseCases(batch: Batch, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx, account, now } = batch;
  const rows = await tx.$queryRaw<Row[]>`
    SELECT id, kind, actor, request_id, operation, status, status_at, card,
      (SELECT max(seq) FROM case_events WHERE case_id = c.id) AS last_seq,
      (SELECT max(at) FROM objections WHERE case_id = c.id) AS objected_at,
      (status = 'rejected' OR started_at IS NOT NULL) AND EXISTS (
        SELECT FROM calls WHERE (account_id, actor, action_request_id) = (c.account_id, c.actor, c.request_id)) AS retried
    FROM cases c WHERE id = ANY (${ids}::text[])`;
  const stubs = rows.map((row) => ({ id: row.id, card: stubOf(row), guards_until: guardsUntil(batch, row) }));

  await tx.$executeRaw`
    UPDATE cases c SET erased_at = ${now}, guards_until = stub.guards_until, card = stub.card, version = version + 1,
      request_id = erased_name(request_id), provider_refs = '{}', due_at = NULL,
      target_digest = CASE kind WHEN 'action' THEN '' END, payload_digest = CASE kind WHEN 'action' THEN '' END
    FROM json_to_recordset(${JSON.stringify(stubs)}::text::json) AS stub (id text, card text, guards_until timestamptz)
    WHERE c.id = stub.id`;
  // After the cases, since a retry that is being tied to one holds its row.
  await tx.$executeRaw`
    UPDATE calls k SET action_request_id = erased_name(k.action_request_id)
    FROM unnest(${rows.map(({ actor }) => actor)}::text[], ${rows.map((row) => row.request_id)}::text[]) was (actor, request_id)
    WHERE (k.account_id, k.actor, k.action_request_id) = (${account}, was.actor, was.request_id)`;

  const where = { caseId: { in: ids } };
  await tx.content.deleteMany({ where });
  await tx.caseState.deleteMany({ where });
  await tx.caseWords.deleteMany({ where });
  await tx.caseLink.deleteMany({ where });
  await tx.workItem.deleteMany({ where });
  await appendEvents(batch, rows);
  await dropDigests(tx, account, ids, now);
}
