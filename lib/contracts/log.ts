import { z } from "zod";
import { AnyObject, Time } from "./fields";
import { LOG_LIMITS } from "./log-limits";

export const EntryKind = z.enum([
  "case-event",
  "account-event",
  "publication",
  "observation",
  "incident",
  "incident-closing",
  "desk-note",
  "run-answer",
  "run-grade",
]);
export type EntryKind = z.infer<typeof EntryKind>;

export const RowName = z
  .object({
    kind: EntryKind,
    key: z.string().describe("The id of the case, source or row; empty for an account's event"),
    seq: z.int().describe("Its number within that; 0 for a row with an id of its own"),
  })
  .meta({ id: "RowName", description: "Names one row of an account's history" });
export type RowName = z.infer<typeof RowName>;

/** Only the one way to write 32 bytes, so that no other text stands for the same hash. */
export const TreeHash = z
  .string()
  .regex(/^[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]=$/, "must be a SHA-256 hash in base64");

const Index = z.int().min(0);
const Note = z.string().describe("A C2SP signed note");
const Leaf = AnyObject.describe("Its RFC 8785 form is what the tree hashes");

export const ProvenEntry = z
  .strictObject({
    index: Index,
    leaf: Leaf,
    proof: z.array(TreeHash).describe("The RFC 6962 audit path, from the leaf up"),
  })
  .meta({ id: "ProvenEntry" });
export type ProvenEntry = z.infer<typeof ProvenEntry>;

export const LogKey = z.object({ key: z.string().describe("A C2SP signed-note verifier key") });

export const LogStatus = z
  .object({
    checkpoint: Note.nullable().describe("The latest signed note; null until the first seal"),
    size: Index.describe("How many entries it covers"),
    sealed_at: Time.nullable(),
    key: LogKey.shape.key,
    waiting: Index.describe("Rows that are written and not sealed yet. The count stops at 1,000"),
    waiting_since: Time.nullable(),
    fault: z.string().nullable().describe("Why sealing has stopped, if it has"),
  })
  .meta({ id: "LogStatus" });
export type LogStatus = z.infer<typeof LogStatus>;

export const LogEntry = RowName.extend({
  index: Index,
  hashes: z.array(z.string()).describe("As stored: the leaf's, then those of the subtrees that end with it"),
  leaf: Leaf.nullable().describe("Made from the row as it is now; null if that is gone"),
  contents: z
    .record(z.string(), z.string())
    .describe("By part, the salted digest of the content as it is now. What is erased or gone is left out"),
}).meta({ id: "LogEntry" });
export type LogEntry = z.infer<typeof LogEntry>;

export const EntryPage = z
  .object({
    items: z.array(LogEntry),
    erasures: z
      .object({ checkpoint: Note, entries: z.array(ProvenEntry) })
      .nullable()
      .describe("The events that account for content which these entries have lost"),
  })
  .meta({ id: "EntryPage" });
export type EntryPage = z.infer<typeof EntryPage>;

export const Proof = z.object({ proof: z.array(TreeHash) });
export type Proof = z.infer<typeof Proof>;

const count = (min: number): z.ZodCoercedNumber<number> => z.coerce.number<number>().int().min(min);

export const EntryQuery = z.strictObject({
  from: count(0).default(0).describe("The first index"),
  limit: count(1).max(LOG_LIMITS.pageEntries).default(LOG_LIMITS.pageEntries),
});
export type EntryQuery = z.infer<typeof EntryQuery>;

export const InclusionQuery = z.strictObject({ index: count(0), size: count(1) });
export type InclusionQuery = z.infer<typeof InclusionQuery>;

export const ConsistencyQuery = z.strictObject({ from: count(1), to: count(1) });
export type ConsistencyQuery = z.infer<typeof ConsistencyQuery>;
