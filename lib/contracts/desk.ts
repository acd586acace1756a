import { z } from "zod";
import { Name, PageQuery, Party, Reason, Time } from "./fields";
import { Incident, IncidentKind } from "./incident";
import { Count, QueueItem } from "./queue";

export const DeskKind = z.enum(["unresolved", "incident", "unstarted", "undelivered", "silent-observer"]);
export type DeskKind = z.infer<typeof DeskKind>;

export const DeskFilter = PageQuery.extend({
  kind: DeskKind.optional(),
  assignee: Name.optional().describe("An operator's id, `me` or `nobody`"),
});
export type DeskFilter = z.infer<typeof DeskFilter>;

export const DeskNote = z
  .object({ id: z.string(), by: Party, at: Time, text: z.string() })
  .meta({ id: "DeskNote" });
export type DeskNote = z.infer<typeof DeskNote>;

const Assignee = Party.nullable().describe("Null also once that person is no longer an operator");

export const DeskItem = z
  .object({
    kind: DeskKind,
    id: z.string().describe("The action's, incident's or report's id, or the observer's name"),
    subject: z
      .string()
      .describe("What its assignee and notes belong to. An incident shares those of its action"),
    action_id: z.string().nullable(),
    incident_kind: IncidentKind.nullable(),
    title: z.string(),
    detail: z.string(),
    since: Time,
    assignee: Assignee,
    notes: z.int(),
    last_note: DeskNote.nullable(),
  })
  .meta({ id: "DeskItem", description: "Something that waits on an operator" });
export type DeskItem = z.infer<typeof DeskItem>;

export const DeskCounts = z
  .object({ all: Count, kinds: z.record(DeskKind, Count) })
  .meta({ id: "DeskCounts" });
export type DeskCounts = z.infer<typeof DeskCounts>;

export const Assignment = z.object({ assignee: Assignee }).meta({ id: "Assignment" });
export type Assignment = z.infer<typeof Assignment>;

export const Assign = z.strictObject({ person_id: Name.nullable() }).meta({ id: "Assign" });
export type Assign = z.infer<typeof Assign>;

export const AddNote = z.strictObject({ text: Reason }).meta({ id: "AddNote" });
export type AddNote = z.infer<typeof AddNote>;

const Relatives = z.object({ items: z.array(QueueItem), more: z.boolean() });
export type Relatives = z.infer<typeof Relatives>;

export const Kin = z
  .object({
    twins: Relatives.describe(
      "With an equal operation, target and payload, or started with an equal twin key",
    ),
    same_target: Relatives,
    same_run: Relatives,
    stray_effect: Incident.nullable().describe(
      "The oldest open unauthorized effect on its operation and target that names no action",
    ),
  })
  .meta({ id: "Kin", description: "Other actions that bear on one: unsettled ones first, then the newest" });
export type Kin = z.infer<typeof Kin>;

export const Observer = z
  .object({
    name: z.string(),
    has_key: z.boolean().describe("False if its keys are revoked, or a check names it and it never had one"),
    last_contact: Time.nullable(),
    silent: z.boolean().describe("It has no key, or has made no contact in the last 5 minutes"),
    waiting: z.object({
      checks: z.int().describe("Verdicts that only it can give"),
      sources: z.int().describe("Wanted refs that it published last"),
      shared: z.int().describe("Unpublished refs and unsettled effects, while every observer is silent"),
      since: Time.nullable().describe("When the oldest of these began to wait"),
    }),
    contradicted: z.int().describe("Contradiction incidents, open or closed, that rest on its observations"),
  })
  .meta({ id: "Observer" });
export type Observer = z.infer<typeof Observer>;
