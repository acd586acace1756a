import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { FieldError } from "@/lib/contracts/problem";
import type { RequestReport } from "@/lib/contracts/report";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { feedsOf, offerOf } from "../../dataset/dataset";
import { datedTablesOf, keyColumnsOf, windowEndOf } from "../../definition/table-needs";
import { standing } from "../../obligation/history";
import type { Instant } from "../../obligation/obligation";
import type { Publication } from "../../source/source";
import { listed } from "../../text/phrases";
import { advance, type Progress } from "../advance";
import type { Report } from "../report";

/** A definition and its data, as they are now. */
export interface Present {
  now: Instant;
  definition: Omit<Report["definition"], "nextVersion">;
  document: DefinitionDocument;
  /** The last publication of each dataset that has one. */
  latest: Map<string, Publication>;
}

export type Origin = Pick<
  Report,
  "id" | "account" | "actor" | "requestId" | "requestDigest" | "requestedBy" | "trigger"
>;

/** Refuses a request unless it was made on exactly the present definition and data. */
export function checkRequest(
  request: RequestReport,
  { definition, document, latest }: Present,
): Result<null> {
  if ((request.version ?? definition.version) !== definition.version)
    return refuse("conflict", `${definition.name} is now at version ${definition.version}. Read it again.`);

  const feeds = feedsOf(document);
  const tables = feeds.map(({ table }) => table);
  const given = new Map(Object.entries(request.inputs));
  const fault =
    (message: string) =>
    (table: string): FieldError => ({ path: `inputs.${table}`, message });
  const [first, ...others] = [
    ...[...given.keys()]
      .filter((each) => !tables.includes(each))
      .map(fault(`is not a table of it. It has ${listed(tables)}`)),
    ...tables
      .filter((each) => !given.has(each))
      .map(fault("is required: the digest of the data that was looked at")),
  ];
  if (first) return invalid(first, ...others);

  const errors = feeds.flatMap(({ table, dataset }) => {
    const { digest } = offerOf(latest.get(dataset) ?? null);
    const now = digest === null ? "is unavailable, which is written as null" : `is now ${digest}`;
    return given.get(table) === digest ? [] : fault(`the dataset ${dataset} ${now}`)(table);
  });
  if (errors.length === 0) return ok(null);
  const changes = errors.map(({ message }) => message).join("; ");
  return refuse("stale-digest", `Nothing was run: ${changes}. Look at the current data, and ask again.`, {
    errors,
  });
}

/** A new report on the present definition and data, which is yet to be computed. */
export function request(origin: Origin, present: Present, asOf: Instant = present.now): Progress {
  const { now, definition, document, latest } = present;
  const inputs = feedsOf(document).map((feed) => {
    const source = latest.get(feed.dataset) ?? null;
    const keyed = keyColumnsOf(document, feed.table).length > 0;
    return {
      ...feed,
      read: offerOf(source),
      keyed,
      windowEnd: windowEndOf(document, feed.table, asOf),
      source,
    };
  });
  const report: Report = {
    ...origin,
    title: document.title,
    asOf,
    definition: { ...definition, nextVersion: null },
    inputs,
    measures: document.measures.map((measure) => ({
      id: measure.id,
      tables: measure.join ? [measure.from, measure.join.table] : [measure.from],
      dated: datedTablesOf(document, measure),
    })),
    execution: { state: "running" },
    release: null,
    delivered: null,
    overdue: false,
    dismissed: false,
    rechecks: { matched: 0, differed: 0 },
    obligations: [],
    status: "blocked",
    statusAt: now,
    staleReason: null,
    createdAt: now,
    updatedAt: now,
    eventCount: 0,
  };
  const data = {
    trigger: origin.trigger,
    definition: definition.digest,
    inputs: Object.fromEntries(inputs.map(({ table, read }) => [table, read.digest])),
  };
  return advance(
    { report, events: [] },
    {
      at: now,
      by: origin.requestedBy,
      facts: {},
      event: (after) => ({ type: "report.requested", data: { ...standing(after), ...data } }),
    },
  );
}
