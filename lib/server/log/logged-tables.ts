// What each kind of leaf holds. A sealed leaf is made again from its row, so nothing here may ever change:
// a new member needs a new kind. The triggers that queue these rows are in the migration 0009_log.
import type { EntryKind } from "@/lib/contracts/log";

/** Pieces of SQL, in which `r` is the row. */
interface LoggedTable {
  table: string;
  /** The column that is the row's `key`. */
  key?: { column: string; type: "text" | "bigint" };
  /** The row has a `seq`. */
  numbered?: true;
  /** Which of the table's rows are of this kind, if not all. */
  only?: string;
  /** The leaf's members besides `kind` and `account`, as arguments of json_build_object. */
  members: string;
  /** Its contents as they are now, as rows of `part`, `salt` and `body`. */
  contents?: string;
}

const time = (column: string): string =>
  `to_char(r.${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

const TEXT_ID = { column: "id", type: "text" } as const;
const SERIAL_ID = { column: "id", type: "bigint" } as const;

const EVENT = `'seq', r.seq, 'type', r.type, 'at', ${time("at")}, 'by', r.by, 'schema_version', r.schema_version`;
const BODY_DIGEST = "'digests', json_build_object('body', r.digest)";
const BODY = "SELECT 'body' AS part, r.salt, r.body";

/** The document that an account's event says was saved. Its data is matched as text, so that no damage to it fails a query. */
const SAVED_DOCUMENT = `(
  SELECT d.digest, d.document FROM (
    SELECT substring(r.type FROM '^(.*)[.]saved$') AS kind, substring(r.data FROM '"name":"([^"]*)"') AS name,
      substring(r.data FROM '"version":([0-9]{1,9})')::int AS version
  ) saved, LATERAL (
    SELECT digest, document FROM configs
    WHERE saved.kind = 'config' AND account_id = r.account_id AND version = saved.version
    UNION ALL SELECT digest, document FROM definition_versions
    WHERE saved.kind = 'definition' AND account_id = r.account_id AND name = saved.name AND version = saved.version
    UNION ALL SELECT digest, document FROM document_versions
    WHERE account_id = r.account_id AND kind = saved.kind AND name = saved.name AND version = saved.version
  ) d)`;

export const LOGGED_TABLES: Record<EntryKind, LoggedTable> = {
  "case-event": {
    table: "case_events",
    key: { column: "case_id", type: "text" },
    numbered: true,
    members: `'case', r.case_id, ${EVENT}, 'caused_by', r.caused_by, 'data', r.data, 'digests', r.digests,
      'subject', CASE WHEN r.seq = 1 THEN (
        SELECT json_build_object('kind', kind, 'actor', actor, 'operation', operation) FROM cases WHERE id = r.case_id
      ) END`,
    contents: "SELECT part, salt, body FROM contents WHERE case_id = r.case_id AND seq = r.seq",
  },
  "account-event": {
    table: "account_events",
    numbered: true,
    members: `${EVENT}, 'data', r.data,
      'digests', coalesce((SELECT json_build_object('document', digest) FROM ${SAVED_DOCUMENT} s), '{}')`,
    contents: `SELECT 'document' AS part, '' AS salt, document AS body FROM ${SAVED_DOCUMENT} s`,
  },
  publication: {
    table: "publications",
    key: { column: "source_id", type: "text" },
    numbered: true,
    members: `'source', r.source_id, 'seq', r.seq, 'version', r.version, 'coverage', r.coverage,
      'observed_at', ${time("observed_at")}, 'at', ${time("at")}, 'by', r.by`,
  },
  observation: {
    table: "observations",
    key: TEXT_ID,
    members: `'id', r.id, 'observer', r.observer, 'at', ${time("at")}, ${BODY_DIGEST}`,
    contents: BODY,
  },
  incident: {
    table: "incidents",
    key: TEXT_ID,
    members: `'id', r.id, 'type', r.kind, 'case', r.case_id, 'observation', r.observation_id,
      'at', ${time("raised_at")}, ${BODY_DIGEST}`,
    contents: BODY,
  },
  "incident-closing": {
    table: "incidents",
    key: TEXT_ID,
    only: "r.closed_at IS NOT NULL",
    members: `'id', r.id, 'case', r.case_id, 'at', ${time("closed_at")},
      'digests', json_build_object('body', r.closing_digest)`,
    contents: "SELECT 'body' AS part, r.closing_salt AS salt, r.closing AS body",
  },
  "desk-note": {
    table: "desk_notes",
    key: SERIAL_ID,
    members: `'id', r.id::text, 'about', r.subject, 'at', ${time("at")}, ${BODY_DIGEST}`,
    contents: BODY,
  },
  "run-answer": {
    table: "run_answers",
    key: SERIAL_ID,
    members: `'id', r.id::text, 'run', r.run_id, 'actor', r.actor, 'at', ${time("at")}, 'digests',
      coalesce((SELECT json_build_object('body', digest) FROM run_answer_texts WHERE answer_id = r.id), '{}')`,
    contents: "SELECT 'body' AS part, salt, body FROM run_answer_texts WHERE answer_id = r.id",
  },
  "run-grade": {
    table: "run_grades",
    key: SERIAL_ID,
    members: `'id', r.id::text, 'run', r.run_id, 'outcome', r.outcome, 'at', ${time("at")}, 'by', r.by`,
  },
};
