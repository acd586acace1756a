import { z } from "zod";
import { Time } from "./fields";
import { ProvenEntry } from "./log";

export const EVIDENCE_FORMAT = "obligo-evidence/1";

export const CaseKind = z.enum(["action", "report", "statement"]);
export type CaseKind = z.infer<typeof CaseKind>;

export const EvidencePart = z.discriminatedUnion("state", [
  z.strictObject({
    state: z.literal("given"),
    salt: z.string().regex(/^([0-9a-f]{32})?$/, "must be 32 hex digits, or empty"),
    body: z.string().describe("JSON, as the very text that was hashed"),
  }),
  z.strictObject({ state: z.literal("erased") }),
  z.strictObject({ state: z.literal("withheld"), reason: z.enum(["secret", "not-permitted"]) }),
]);
export type EvidencePart = z.infer<typeof EvidencePart>;

export const EvidenceEntry = ProvenEntry.extend({
  contents: z.record(z.string(), EvidencePart).describe("One for each of the leaf's `digests`"),
}).meta({ id: "EvidenceEntry" });
export type EvidenceEntry = z.infer<typeof EvidenceEntry>;

export const EvidenceFile = z
  .strictObject({
    format: z.literal(EVIDENCE_FORMAT),
    case: z.string(),
    exported_at: Time,
    checkpoint: z.string().describe("The signed note to which the proofs lead"),
    entries: z
      .array(EvidenceEntry)
      .describe("The case's events, and the account's that they rest on, in the order of the log"),
    signature: z.string().describe("A signed note that holds the digest of all the other members"),
  })
  .meta({ id: "EvidenceFile", description: "A case's history, to be checked with no server" });
export type EvidenceFile = z.infer<typeof EvidenceFile>;
