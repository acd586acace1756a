import { z } from "zod";
import { Target } from "./action-commands";
import { ActionEvent } from "./events";
import { CaseKind } from "./evidence-file";
import { AnyObject, GivenTime, Name, PageQuery, Time } from "./fields";
import { EntryKind } from "./log";
import { ReportEvent } from "./report-events";
import { StatementEvent } from "./statement-events";

export const AuditFilter = PageQuery.extend({
  since: GivenTime.optional().describe("At or after this"),
  until: GivenTime.optional().describe("Before this"),
  kind: EntryKind.optional(),
  type: Name.optional().describe(
    "Such as `action.approved`. An entry that is no event has its kind as its type",
  ),
  by: Name.optional().describe("The whole name that the person or key had at the time"),
  case: Name.optional().describe("The id of an action, a report or a statement"),
  target: Target.min(1)
    .optional()
    .describe("The cases whose target is exactly this now. An erased case has none"),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const Happening = z
  .discriminatedUnion("of", [
    z.object({ of: z.literal("action"), event: ActionEvent }),
    z.object({ of: z.literal("report"), event: ReportEvent }),
    z.object({ of: z.literal("statement"), event: StatementEvent }),
    z.object({ of: z.literal("account"), words: z.string() }),
    z.object({ of: z.literal("damage"), words: z.string() }),
  ])
  .describe(
    "A case's event, without its reason, detail or evidence; any other entry as a sentence; or `damage` if its row is not as it was sealed",
  );
export type Happening = z.infer<typeof Happening>;

export const AuditedCase = z.object({
  id: z.string(),
  kind: CaseKind,
  title: z.string().nullable().describe("Null once it has been erased"),
});
export type AuditedCase = z.infer<typeof AuditedCase>;

export const AuditEvent = z
  .object({
    index: z.int().describe("Its place in the log, from 0"),
    kind: EntryKind,
    type: z.string(),
    at: Time,
    by: z.string().nullable(),
    case: AuditedCase.nullable(),
    happening: Happening,
    leaf: AnyObject.nullable().describe("Made from the row as it is now; null if that is gone"),
  })
  .meta({ id: "AuditEvent" });
export type AuditEvent = z.infer<typeof AuditEvent>;

export const AuditChoices = z.object({ types: z.array(z.string()), names: z.array(z.string()) });
export type AuditChoices = z.infer<typeof AuditChoices>;

export const PeriodExport = z
  .strictObject({
    since: GivenTime.describe("Actions proposed at or after this"),
    until: GivenTime.describe("Actions proposed before this"),
    format: z.enum(["jsonl", "csv"]).default("jsonl"),
  })
  .refine(({ since, until }) => !(Date.parse(until) <= Date.parse(since)), {
    path: ["until"],
    error: "must be after since",
  });
export type PeriodExport = z.infer<typeof PeriodExport>;
