import { z } from "zod";
import { Target } from "./action-commands";
import { ERASURE_LIMITS } from "./erasure-limits";
import { Name, Party, Reason, Time } from "./fields";

export const SubjectKind = z.enum(["case", "target", "dataset", "material", "trace", "run"]);
export type SubjectKind = z.infer<typeof SubjectKind>;

export const ErasureSubject = z
  .strictObject({
    kind: SubjectKind,
    id: Target.min(1).describe("For a target, the target itself; for a dataset, its name"),
  })
  .refine(({ kind, id }) => kind === "target" || Name.safeParse(id).success, {
    path: ["id"],
    error: "is not an id or a name",
  })
  .meta({ id: "ErasureSubject", description: "What is to be erased, or held" });
export type ErasureSubject = z.infer<typeof ErasureSubject>;

/** In the order in which they go: nothing comes before what quotes it. */
export const ErasableKind = z.enum([
  "action",
  "report",
  "statement",
  "incident",
  "observation",
  "grant",
  "answer",
  "trace",
  "material",
  "file",
]);
export type ErasableKind = z.infer<typeof ErasableKind>;

const Erasable = z.object({ kind: ErasableKind, id: z.string() });
export type Erasable = z.infer<typeof Erasable>;

export const Obstacle = z.enum([
  "held",
  "open",
  "unresolved",
  "open-incident",
  "undelivered",
  "rested-on",
  "live-grant",
  "being-judged",
]);
export type Obstacle = z.infer<typeof Obstacle>;

const Kept = Erasable.extend({ obstacle: Obstacle, reason: z.string() });
export type Kept = z.infer<typeof Kept>;

export const ErasureCounts = z.partialRecord(ErasableKind, z.int());
export type ErasureCounts = z.infer<typeof ErasureCounts>;

export const Refusals = z.object({ count: z.int(), first: z.array(Kept) });
export type Refusals = z.infer<typeof Refusals>;

export const ErasurePreview = z
  .object({
    total: z.int(),
    counts: ErasureCounts,
    sources: z
      .int()
      .describe("Sources that nothing else cites. Their refs and facts go too, and are not in `total`"),
    first: z.array(Erasable.extend({ label: z.string() })).describe("The first of those that would go"),
    refused: Refusals,
    more: z.boolean().describe("It stopped at the limit, and another erasure is needed for the rest"),
  })
  .meta({ id: "ErasurePreview" });
export type ErasurePreview = z.infer<typeof ErasurePreview>;

export const Erase = z
  .strictObject({
    subject: ErasureSubject,
    reason: Reason.describe("Permanent, so it must not repeat what is to be erased"),
    total: z.int().optional().describe("The preview's `total`; 409 if it is no longer that"),
  })
  .meta({ id: "Erase" });
export type Erase = z.infer<typeof Erase>;

export const Erasure = z
  .object({
    id: z.string(),
    kind: z.enum([...SubjectKind.options, "retention"]),
    subject: z.string().nullable().describe("The subject's id. A target is not kept"),
    reason: z.string(),
    by: Party,
    status: z.enum(["running", "done"]),
    total: z.int().describe("How many things it set out to erase"),
    erased: ErasureCounts,
    refused: Refusals,
    created_at: Time,
    finished_at: Time.nullable(),
  })
  .meta({ id: "Erasure" });
export type Erasure = z.infer<typeof Erasure>;

export const PlaceHold = z
  .strictObject({ subject: ErasureSubject, reason: Reason })
  .meta({ id: "PlaceHold" });
export type PlaceHold = z.infer<typeof PlaceHold>;

export const Hold = z
  .object({ id: z.string(), subject: ErasureSubject, reason: z.string(), by: Party, created_at: Time })
  .meta({ id: "Hold", description: "Keeps its subject from retention and from erasure" });
export type Hold = z.infer<typeof Hold>;

export const RetentionDays = z
  .int()
  .min(ERASURE_LIMITS.minRetentionDays)
  .max(ERASURE_LIMITS.maxRetentionDays);

export const SetRetention = z
  .strictObject({ days: RetentionDays.nullable().describe("Null keeps everything") })
  .meta({ id: "SetRetention" });
export type SetRetention = z.infer<typeof SetRetention>;

export const Retention = z
  .object({ days: z.int().nullable(), next_at: Time.nullable().describe("When it is next applied") })
  .meta({ id: "Retention" });
export type Retention = z.infer<typeof Retention>;
