import { z } from "zod";
import { CaseErased, eventOf, Invalidated, type EventOf } from "./event-envelope";
import { Digest, Time } from "./fields";
import { ObligationStatus } from "./obligation";
import { Audience, ReleaseState, Trigger } from "./report";
import { CoverageStatus } from "./source";

/** Where the report stood after an event that moved it. */
const Standing = z.object({ status: ReleaseState, obligations: z.record(z.string(), ObligationStatus) });
const text = z.string().nullable();

const EVENT_DATA = {
  "report.requested": Standing.extend({
    trigger: Trigger,
    definition: Digest,
    inputs: z.record(z.string(), Digest.nullable()),
  }),
  "report.computed": Standing.extend({ result: Digest, tool: z.string() }),
  "report.failed": Standing.extend({ detail: text }),
  "dataset.changed": Standing.extend({ dataset: z.string(), from: text, to: text, coverage: CoverageStatus }),
  "definition.changed": Standing.extend({ from: z.int(), to: z.int() }),
  "report.released": Standing.extend({
    result: Digest,
    limited: z.boolean(),
    audience: Audience,
    due_at: Time,
    reason: text.describe("The manager's note"),
  }),
  "report.opened": Standing,
  "delivery.observed": Standing.extend({ recipient: z.string(), provider_ref: text }),
  "delivery.overdue": Standing,
  "delivery.dismissed": Standing.extend({ reason: text }),
  "report.rechecked": z.object({ matches: z.boolean(), tool: z.string() }),
  "report.stale": z.object({ was: ReleaseState }),
  "obligation.invalidated": Invalidated,
  "case.erased": CaseErased,
};

export type ReportEvent = EventOf<typeof EVENT_DATA>;
export const ReportEvent = eventOf("ReportEvent", EVENT_DATA);
