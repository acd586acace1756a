import type pg from "pg";
import type { Party } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import type { Action } from "@/lib/domain/action/action";
import { secretPathsOf } from "@/lib/domain/action/secrets/secrecy";
import type { CallStep, RecordedCall } from "@/lib/domain/run/run-record";
import { TRACED_BYTES } from "@/lib/domain/run/trace-of-run";
import { secretPathsIn } from "@/lib/domain/secret/secret-paths";
import { readConfigDocument } from "../store/load-config";
import { withNote } from "../store/event-note";
import { readRevisionBody } from "../store/stored-action";
import { readGraph } from "../store/stored-event";
import type { RunPin } from "./run-pin";

/** What a row counts for towards the limit, besides its text. */
export const ROW_BYTES = 256;

interface StepRow extends Record<"revision" | "note" | "graph" | "observation", string | null> {
  case_id: string;
  seq: number;
  type: string;
  at: Date;
  by: Party;
  data: JsonObject;
}

interface CallRow extends Record<"state" | "config", string | null> {
  id: string;
  actor: string;
  operation: string;
}

const content = (part: string, when: string): string =>
  `(SELECT body FROM contents WHERE ${when} AND case_id = e.case_id AND seq = e.seq AND part = '${part}') AS ${part}`;

/** No rows if they are too large, which is found without reading their text. */
const STEPS = `
  WITH steps AS MATERIALIZED (
    SELECT e.case_id, e.seq, e.type, e.at, e.by, e.data,
      ${content("revision", "e.data ? 'revision'")},
      ${content("note", "e.type = 'outcome.reported'")},
      ${content("graph", "e.data->'obligations' ? 'approval' AND (e.data->>'status' = 'authorized' OR e.type = 'action.started')")},
      (SELECT nullif(body, '') FROM observations WHERE id = e.data->>'observation') AS observation
    FROM unnest($2::text[], $3::int[]) pin (id, seq), LATERAL (
      SELECT * FROM case_events WHERE case_id = pin.id AND seq <= pin.seq AND account_id = $1 AND data ? 'status' OFFSET 0
    ) e
  )
  SELECT * FROM steps WHERE ${TRACED_BYTES} >= (
    SELECT sum(${ROW_BYTES} + coalesce(octet_length(revision), 0) + coalesce(octet_length(note), 0)
      + coalesce(octet_length(graph), 0) + coalesce(octet_length(observation), 0)) FROM steps)
  ORDER BY seq`;

/** States and the config are fetched only for their secret paths, so only where they may have some, and the config once. */
const CALLS = `
  SELECT c.id, c.actor, c.operation,
    (SELECT state FROM case_states WHERE case_id = c.id AND state LIKE '%"secrecy"%') AS state,
    (SELECT document FROM accounts a JOIN configs ON account_id = a.id AND version = a.config_version
     WHERE pin.n = 1 AND a.id = $1 AND document LIKE '%"secret"%') AS config
  FROM unnest($2::text[]) WITH ORDINALITY pin (id, n) JOIN cases c ON c.id = pin.id AND c.account_id = $1
  ORDER BY pin.n`;

function readStep({ seq, type, at, by, data, revision, note, graph, observation }: StepRow): CallStep {
  const event = { seq, type, at: at.toISOString(), by, data: withNote(data, note) };
  return {
    event: event as CallStep["event"],
    revision: revision === null ? undefined : readRevisionBody(revision),
    observation: observation === null ? undefined : (JSON.parse(observation) as CallStep["observation"]),
    approval: readGraph(graph ?? "[]").find(({ id }) => id === "approval"),
  };
}

/** Null if they are too large. */
export async function loadPinnedCalls(
  db: Pick<pg.ClientBase, "query">,
  account: string,
  { calls }: RunPin,
): Promise<RecordedCall[] | null> {
  if (calls.length === 0) return [];
  const ids = calls.map(([id]) => id);
  const history = await db.query<StepRow>(STEPS, [account, ids, calls.map(([, seq]) => seq)]);
  if (history.rows.length === 0) return null;
  const steps = new Map<string, CallStep[]>(ids.map((id) => [id, []]));
  for (const row of history.rows) steps.get(row.case_id)?.push(readStep(row));

  const { rows } = await db.query<CallRow>(CALLS, [account, ids]);
  const config = readConfigDocument(rows[0]?.config ?? "{}");
  const carriedAt = new Map(calls.map(([id, , at]) => [id, at]));
  return rows.map(({ id, actor, operation, state }) => {
    // An action takes on the config's new paths only when it is next read.
    const adopted = secretPathsOf(JSON.parse(state ?? "{}") as Pick<Action, "secrecy">);
    const secret = [...new Set([...adopted, ...secretPathsIn(config, operation)])];
    return { id, actor, operation, secret, carriedAt: carriedAt.get(id) ?? null, steps: steps.get(id) ?? [] };
  });
}
