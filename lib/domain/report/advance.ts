import type { ReleaseState } from "@/lib/contracts/report";
import type { ReportEvent } from "@/lib/contracts/report-events";
import type { ReportResult } from "@/lib/contracts/report-result";
import { evaluate } from "../obligation/evaluate";
import { invalidationEvents, numberEvents, type Envelope } from "../obligation/history";
import type { CaseStep } from "../obligation/step";
import { claimsOf, declareObligations } from "./declare-obligations";
import type { Facts, Report } from "./report";

type BodyOf<Event> = Event extends ReportEvent ? Pick<Event, "type" | "data"> : never;

/** `result` is content that the event brings, and that is stored beside it. */
export type EventBody = BodyOf<ReportEvent> & { result?: ReportResult };

/** A report, and the events that have brought it here since it was loaded. */
export interface Progress {
  report: Report;
  events: (EventBody & Envelope & { seq: number })[];
}

export function append({ report, events }: Progress, event: EventBody & Envelope): Progress {
  const seq = report.eventCount + 1;
  return {
    report: { ...report, eventCount: seq, updatedAt: event.at },
    events: [...events, { ...event, seq }],
  };
}

export type Step = CaseStep<Report, Facts, EventBody>;

function statusOf(report: Report): ReleaseState {
  if (report.staleReason !== null) return "stale";
  if (report.release) return report.release.limited ? "released-limited" : "released";
  return claimsOf(report).measures.every(({ complete }) => complete) ? "awaiting-review" : "blocked";
}

const outline = ({ obligations }: Report): string => obligations.map(({ status }) => status).join();

/** The one way in which a report changes: the step alters its facts, and all else follows from them here. */
export function advance(progress: Progress, step: Step): Progress {
  const before = progress.report;
  // News can be older than the last change that did not yet see it; the history still reads in order.
  const at = Math.max(step.at, before.updatedAt);
  const changed = { ...before, ...step.facts };
  const evaluation = evaluate(declareObligations(changed), changed, {
    at,
    cause: step.cause ?? "upstream",
    previous: before.obligations,
  });
  const staleReason = before.staleReason ?? evaluation.refusedBy?.reason ?? null;
  const judged = { ...changed, obligations: evaluation.obligations, staleReason };
  const status = statusOf(judged);
  const report = { ...judged, status, statusAt: status === before.status ? before.statusAt : at };
  if (step.quiet && outline(report) === outline(before)) return { ...progress, report };

  const consequences: EventBody[] = invalidationEvents(evaluation);
  if (staleReason !== before.staleReason)
    consequences.push({ type: "report.stale", data: { was: before.status } });
  const own = { ...step.event(report), at, by: step.by, graph: report.obligations };
  const events = numberEvents<EventBody>(before.eventCount, own, consequences);
  return {
    report: { ...report, eventCount: before.eventCount + events.length, updatedAt: at },
    events: [...progress.events, ...events],
  };
}
