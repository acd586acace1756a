import type { Party } from "@/lib/contracts/fields";
import { LIMITS } from "@/lib/contracts/limits";
import { REPLAYED_CHANGES } from "@/lib/domain/account/account-change";
import { REPEAT_WINDOW_MS } from "@/lib/domain/action/repeats";
import type { Objection } from "@/lib/domain/action/world";
import type { Standing } from "../access/caller";
import { batchedStatement } from "./batched-statement";
import { ACCOUNT_FENCE, PAYLOAD_FENCE_PREFIX } from "./fences";
import type { FenceRow } from "./lookups";
import type { StateRow } from "./stored-action";
import type { GrantRow } from "./stored-grant";

export interface WorldRow {
  account_id: string;
  now: number;
  config_version: number;
  halt: string | null;
  standing: Standing | null;
  fences: Record<string, number>;
  reads: FenceRow[] | null;
  news: { type: string; at: number; by: Party; data: string }[] | null;
  objections: Objection[] | null;
  grants: GrantRow[] | null;
  incidents: string[] | null;
}

const ASKED = `
  key text, sign_in text, id text, account text, actor text, operation text, request_id text, new_payload text,
  reads json`;

/**
 * Reads the world round a `subject` for each thing `asked`; a row of nulls where there is no subject.
 * Nothing but the account matters to a case that has started or closed, so for one that is not `open` it reads no more.
 */
const loadSql = (columns: string, subject: string): string => `
  SELECT loaded.* FROM ROWS FROM (json_to_recordset($1) AS (${ASKED})) WITH ORDINALITY asked LEFT JOIN LATERAL (
    SELECT ${columns}, a.id AS account_id, millis(clock_timestamp())::float8 AS now, a.config_version, a.halt,
      (SELECT row_to_json(s) FROM standing_of(a.id, asked.key, asked.sign_in) s) AS standing,
      (SELECT json_object_agg(n, coalesce((SELECT counter FROM fences WHERE account_id = a.id AND name = n), 0))
       FROM unnest(ARRAY['${ACCOUNT_FENCE}',
         '${PAYLOAD_FENCE_PREFIX}' || subject.payload, '${PAYLOAD_FENCE_PREFIX}' || asked.new_payload]) n
       WHERE n IS NOT NULL) AS fences,
      (SELECT json_agg(read_fence(a.id, fence, seen, version, per_ms)) FROM (
         SELECT fence, seen, NULL AS version, per_ms FROM case_links WHERE case_id = asked.id
         UNION ALL
         SELECT * FROM json_to_recordset(asked.reads) AS more (fence text, seen int, version text, per_ms bigint)
       ) wanted WHERE subject.open) AS reads,
      (SELECT json_agg(json_build_object('type', type, 'at', millis(at), 'by', by, 'data', data) ORDER BY seq)
       FROM account_events
       WHERE subject.open AND account_id = a.id AND seq > subject.seen
         AND type IN ('${REPLAYED_CHANGES.join("', '")}')) AS news,
      (SELECT json_agg(json_build_object('action', case_id, 'operation', operation, 'at', millis(at),
         'targetDigest', target_digest, 'payloadDigest', payload_digest) ORDER BY at)
       FROM objections
       WHERE subject.open AND account_id = a.id AND payload_digest = ANY (ARRAY[subject.payload, asked.new_payload])
         AND at > subject.created_at - interval '${REPEAT_WINDOW_MS} milliseconds') AS objections,
      (SELECT json_agg(json_build_object('id', g.id, 'groups', g.groups, 'scope', g.scope, 'ended', g.ended,
         'expiresAt', millis(g.expires_at), 'by', (
           SELECT json_build_object('kind', 'person', 'id', id, 'name', name) FROM people WHERE id = g.person_id)))
       FROM (
         SELECT * FROM grants
         WHERE subject.open AND account_id = a.id AND actor = subject.actor AND operation = subject.operation
           AND ends_at > subject.updated_at - interval '1 minute'
         ORDER BY ends_at DESC, id LIMIT ${2 * LIMITS.liveGrants}) g) AS grants,
      (SELECT json_agg(id ORDER BY raised_at, id) FROM incidents
       WHERE subject.open AND case_id = asked.id AND closed_at IS NULL) AS incidents
    FROM (${subject}) subject
    JOIN accounts a ON a.id = subject.account_id
    OFFSET 0
  ) loaded ON true ORDER BY asked.ordinality`;

export const readActionRow = batchedStatement<
  (WorldRow & StateRow & { version: number; due: boolean }) | { account_id: null }
>(
  "load-actions",
  loadSql(
    "version, due, schema_version, state, content",
    `
    SELECT c.account_id, c.actor, c.operation, c.created_at, c.updated_at, c.account_seq AS seen,
      c.status IN ('needs-review', 'authorized') AS open,
      CASE WHEN c.status IN ('needs-review', 'authorized') THEN c.payload_digest END AS payload,
      c.version, coalesce(c.due_at <= now(), false) AS due, s.schema_version, s.state, k.body AS content
    FROM cases c
    JOIN case_states s ON s.case_id = c.id
    JOIN contents k ON k.case_id = c.id AND k.seq = s.revision_seq AND k.part = 'revision'
    WHERE c.id = asked.id AND c.kind = 'action'`,
  ),
);

export const readProposalRow = batchedStatement<WorldRow & { existing: string | null }>(
  "load-proposals",
  loadSql(
    "existing",
    `
    SELECT asked.account AS account_id, asked.actor, asked.operation, now() AS created_at, now() AS updated_at,
      NULL::int AS seen, true AS open, NULL::text AS payload,
      case_of_request(asked.account, asked.actor, asked.request_id) AS existing`,
  ),
);
