import { z } from "zod";
import { AnyObject, Duration, GivenTime, Name, Slug } from "./fields";
import { LIMITS } from "./limits";
import { ObligationStatus } from "./obligation";
import { SavedVersion } from "./statement-contract";
import { TRACE_LIMITS } from "./trace-limits";

export const EventType = z.enum([
  "message",
  "submitted",
  "authorized",
  "revoked",
  "committed",
  "acknowledged",
  "cancelled",
  "completed",
]);

/** Programs write ids as numbers too. */
const Id = z.union([Name, z.int().transform(String)], "must be text or a whole number");

const Seq = z.preprocess(
  (seq) => (typeof seq === "string" && /^\d+$/.test(seq) ? Number(seq) : seq),
  z.int().min(1),
);

/** Loggers write a space for the T, and leave the colon out of the zone. */
const LoggedTime = z.preprocess(
  (time) =>
    typeof time === "string" ? time.replace(/^(\S{10}) /, "$1T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2") : time,
  GivenTime,
);

/** It may have further fields, which conditions can read. */
export const TraceEvent = z.looseObject({
  id: Id,
  stream: Id,
  seq: Seq.describe("Counts from 1 within the stream"),
  type: EventType,
  caused_by: z.array(Id).max(TRACE_LIMITS.causes).optional(),
  at: LoggedTime.optional().describe("Serves only expiry and deadlines, never order"),
  expires_at: LoggedTime.optional(),
  started_at: LoggedTime.optional().describe(
    "When an effect was begun. Expiry is judged by it, or else by `at`",
  ),
  permit: Id.nullable()
    .optional()
    .describe(
      "An authorization or revocation with one is only for effects with the same. Null: an effect had none",
    ),
  args: AnyObject.optional(),
  outcome: ObligationStatus.optional(),
  task: Id.optional(),
});
export type TraceEvent = z.output<typeof TraceEvent>;

export const EventLine = TraceEvent.extend({ trace: Id });

const Condition = z.string().min(1).max(LIMITS.expressionChars).describe("CEL over `event`");
const Named = z.strictObject({
  id: Slug,
  version: z.int().min(1),
  description: z.string().max(LIMITS.reasonChars).optional(),
});
const Paired = Named.extend({
  when: Condition,
  by: Condition,
  same: z
    .array(z.string().regex(/^[^.\s]+(\.[^.\s]+)*$/, "must be a path such as args.order_id"))
    .max(TRACE_LIMITS.samePaths)
    .optional()
    .describe("Paths whose values must be equal in both events"),
});

export const Property = z.discriminatedUnion(
  "kind",
  [
    Named.extend({ kind: z.literal("never"), when: Condition }),
    Paired.extend({ kind: z.literal("preceded") }),
    Paired.extend({ kind: z.literal("followed"), within: Duration.optional() }),
    Named.extend({ kind: z.literal("authorized") }),
  ],
  "must be never, preceded, followed or authorized",
);
export type Property = z.infer<typeof Property>;

export const PropertiesDocument = z.strictObject({
  properties: z.array(Property).min(1).max(TRACE_LIMITS.properties),
});
export type PropertiesDocument = z.infer<typeof PropertiesDocument>;

export const PropertySet = SavedVersion.extend({
  name: Slug,
  document: PropertiesDocument,
  source: z.string().describe("The document as YAML, with the comments it was saved with"),
}).meta({ id: "PropertySet" });
export type PropertySet = z.infer<typeof PropertySet>;

export const Effects = z
  .enum(["shown", "gated", "hidden"])
  .describe(
    "Whether its source would have shown an effect being committed. A chat log would not. " +
      "`gated`: some may not be shown, but those are of calls that started with authority",
  );
export type Effects = z.infer<typeof Effects>;

export const Trace = z
  .object({
    id: z.string().describe("As its source names it"),
    events: z.array(TraceEvent).describe("In any order, and perhaps more than once"),
    effects: Effects,
    faults: z
      .array(z.string())
      .describe("Why some of it could not be read. Each is a gap, at a place that is not known"),
  })
  .meta({ id: "Trace", description: "What every importer gives" });
export type Trace = z.infer<typeof Trace>;

export const Objection = z.object({
  status: z.enum(["fail", "unknown"]),
  events: z.array(z.string()).describe("Ids of the fewest events that decide it"),
  reason: z.string(),
});
export type Objection = z.infer<typeof Objection>;
