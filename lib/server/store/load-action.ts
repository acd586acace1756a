import type { Party } from "@/lib/contracts/fields";
import { REPLAYED_CHANGES, type AccountChange } from "@/lib/domain/account/account-change";
import type { Action } from "@/lib/domain/action/action";
import { REPEAT_WINDOW_MS } from "@/lib/domain/action/repeats";
import type { News, Objection, World } from "@/lib/domain/action/world";
import { credentialIds, type Caller, type KeyCaller, type Standing } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { batchedStatement } from "./batched-statement";
import { ACCOUNT_FENCE, PAYLOAD_FENCE_PREFIX } from "./fences";
import { loadConfig } from "./load-config";
import { haltReason, readAction, type StateRow } from "./stored-action";

/** All that a transition reads, from one statement and so from one snapshot. */
export interface Snapshot {
  world: World;
  standing: Standing | null;
  /** The counters of the fences that were read, which the save compares. */
  fences: Record<string, number>;
  /** The case's version; 0 for one that does not exist yet. */
  version: number;
}

interface WorldRow {
  account_id: string;
  now: number;
  config_version: number;
  halt: string | null;
  standing: Standing | null;
  fences: Record<string, number>;
  news: { type: string; at: number; by: Party; data: string }[] | null;
  objections: Objection[] | null;
}

const millis = (time: string): string => `floor(extract(epoch FROM ${time}) * 1000)::float8`;

const ASKED = "key text, sign_in text, id text, account text, actor text, request_id text, new_payload text";

/** Reads the world round a `subject` for each thing `asked`; a row of nulls where there is no subject. */
const loadSql = (subject: string): string => `
  SELECT loaded.* FROM ROWS FROM (json_to_recordset($1) AS (${ASKED})) WITH ORDINALITY asked LEFT JOIN LATERAL (
  SELECT subject.*, ${millis("clock_timestamp()")} AS now, a.config_version, a.halt,
    (SELECT row_to_json(s) FROM standing_of(a.id, asked.key, asked.sign_in) s) AS standing,
    (SELECT json_object_agg(n, coalesce((SELECT counter FROM fences WHERE account_id = a.id AND name = n), 0))
     FROM unnest(ARRAY['${ACCOUNT_FENCE}',
       '${PAYLOAD_FENCE_PREFIX}' || subject.payload, '${PAYLOAD_FENCE_PREFIX}' || subject.new_payload]) n
     WHERE n IS NOT NULL) AS fences,
    (SELECT json_agg(json_build_object('type', type, 'at', ${millis("at")}, 'by', by, 'data', data) ORDER BY seq)
     FROM account_events
     WHERE account_id = a.id AND seq > subject.seen AND type IN ('${REPLAYED_CHANGES.join("', '")}')) AS news,
    (SELECT json_agg(json_build_object('action', case_id, 'operation', operation, 'at', ${millis("at")},
       'targetDigest', target_digest, 'payloadDigest', payload_digest) ORDER BY at)
     FROM objections
     WHERE account_id = a.id AND payload_digest = ANY (ARRAY[subject.payload, subject.new_payload])
       AND at > subject.since - interval '${REPEAT_WINDOW_MS} milliseconds') AS objections
  FROM (${subject}) subject
  JOIN accounts a ON a.id = subject.account_id
  OFFSET 0) loaded ON true ORDER BY asked.ordinality`;

/** News and objections no longer matter to a case that has started or closed, so it reads none. */
const readActionRow = batchedStatement<
  (WorldRow & StateRow & { version: number; due: boolean }) | { account_id: null }
>(
  "load-actions",
  loadSql(`
  SELECT c.account_id, c.version, coalesce(c.due_at <= now(), false) AS due,
    s.schema_version, s.state, k.body AS content, c.created_at AS since, asked.new_payload,
    CASE WHEN c.status IN ('needs-review', 'authorized') THEN c.account_seq END AS seen,
    CASE WHEN c.status IN ('needs-review', 'authorized') THEN c.payload_digest END AS payload
  FROM cases c
  JOIN case_states s ON s.case_id = c.id
  JOIN contents k ON k.case_id = c.id AND k.seq = s.revision_seq AND k.part = 'revision'
  WHERE c.id = asked.id`),
);

const readProposalRow = batchedStatement<WorldRow & { existing: string | null }>(
  "load-proposals",
  loadSql(`
  SELECT asked.account AS account_id, now() AS since, NULL::int AS seen, NULL::text AS payload, asked.new_payload,
    (SELECT id FROM cases WHERE account_id = asked.account AND actor = asked.actor AND request_id = asked.request_id) AS existing`),
);

async function readNews(runtime: Runtime, row: WorldRow): Promise<News[]> {
  const news: News[] = [];
  for (const { type, at, by, data } of row.news ?? []) {
    const change = { type, ...(JSON.parse(data) as object) } as AccountChange;
    if (change.type === "membership.set") news.push({ ...change, at, by });
    if (change.type === "config.saved") {
      news.push({
        type: change.type,
        at,
        by,
        ...(await loadConfig(runtime, row.account_id, change.version)),
      });
    }
  }
  return news;
}

async function readSnapshot(runtime: Runtime, row: WorldRow, version: number): Promise<Snapshot> {
  const world: World = {
    now: row.now,
    inForce: await loadConfig(runtime, row.account_id, row.config_version),
    halt: haltReason(row.halt),
    news: await readNews(runtime, row),
    objections: row.objections ?? [],
  };
  return { world, standing: row.standing, fences: row.fences, version };
}

export interface LoadedAction extends Snapshot {
  action: Action;
  /** It is waiting for the sweeper, and a save takes it off the list. */
  due: boolean;
}

/** `newPayloadDigest` is that of a revision about to be made, whose objections are read as well. */
export async function loadAction(
  runtime: Runtime,
  id: string,
  caller: Caller | null,
  newPayloadDigest: string | null = null,
): Promise<LoadedAction | null> {
  const [key, sign_in] = credentialIds(caller);
  const row = await readActionRow(runtime.pool, { key, sign_in, id, new_payload: newPayloadDigest });
  if (row.account_id === null) return null;
  return { ...(await readSnapshot(runtime, row, row.version)), action: readAction(row), due: row.due };
}

/** The world as a new action would meet it, and the action that already has this request id, if one does. */
export async function loadProposal(
  runtime: Runtime,
  agent: KeyCaller,
  { requestId, payloadDigest }: { requestId: string; payloadDigest: string },
): Promise<Snapshot & { existing: string | null }> {
  const { id: key, account, name: actor } = agent;
  const row = await readProposalRow(runtime.pool, {
    key,
    account,
    actor,
    request_id: requestId,
    new_payload: payloadDigest,
  });
  return { ...(await readSnapshot(runtime, row, 0)), existing: row.existing };
}
