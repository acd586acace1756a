// Also runs in a computing process, and so speaks only to `pg`.
import type { PropertiesDocument, Trace } from "@/lib/contracts/trace";
import { loadTraces, type Connection } from "../collections/load-traces";
import { loadRunTrace } from "../runs/load-run-trace";

export interface PinnedCohort {
  id: string;
  account: string;
  agent: string | null;
  traces: number;
  judged: number;
  document: PropertiesDocument;
}

export interface LoadedMember {
  number: number;
  run: string | null;
  trace: Trace;
}

interface Row {
  number: number;
  trace_id: string | null;
  run_id: string | null;
  pin: unknown;
}

/** Undefined once it has been deleted. */
export async function loadCohort(db: Connection, id: string): Promise<PinnedCohort | undefined> {
  const { rows } = await db.query<Omit<PinnedCohort, "document"> & { document: string }>(
    `SELECT c.id, c.account_id AS account, c.agent, c.traces, c.judged, d.document
     FROM cohorts c JOIN document_versions d
       ON (d.account_id, d.kind, d.name, d.version) = (c.account_id, 'properties', c.properties, c.properties_version)
     WHERE c.id = $1`,
    [id],
  );
  return rows[0] && { ...rows[0], document: JSON.parse(rows[0].document) as PropertiesDocument };
}

/** The traces with these numbers, in order, as they stood when the cohort was made. */
export async function* loadMembers(
  db: Connection,
  cohort: PinnedCohort,
  numbers: number[],
): AsyncGenerator<LoadedMember> {
  const { rows } = await db.query<Row>(
    "SELECT number, trace_id, run_id, pin FROM cohort_members WHERE cohort_id = $1 AND number = ANY ($2) ORDER BY number",
    [cohort.id, numbers],
  );
  const imported = loadTraces(
    db,
    rows.flatMap(({ trace_id, pin }) =>
      trace_id === null ? [] : { trace: trace_id, parts: pin as number[] },
    ),
  );
  for (const { number, run_id: run, pin } of rows) {
    if (run !== null) yield { number, run, trace: await loadRunTrace(db, cohort.account, run, pin) };
    else {
      const next = await imported.next();
      if (!next.done) yield { number, run, trace: next.value };
    }
  }
}
