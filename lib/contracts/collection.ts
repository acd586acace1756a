import { z } from "zod";
import { Name, PageQuery, Party, Slug, Time } from "./fields";
import { Count } from "./queue";
import { Trace } from "./trace";

export const TraceFormat = z.enum(["events", "conversations", "spans"]);
export type TraceFormat = z.infer<typeof TraceFormat>;

export const Collection = z
  .object({
    name: Slug,
    traces: Count.describe("Counting stops past what a cohort can hold"),
    format: TraceFormat.nullable().describe("That of its latest trace"),
    agent: z.string().nullable().describe("The agent that began it, whose word its traces are"),
    created_at: Time,
    updated_at: Time.describe("When it last gained a trace"),
  })
  .meta({ id: "Collection", description: "Imported traces. It grows, which a cohort does not" });
export type Collection = z.infer<typeof Collection>;

export const ImportQuery = z.strictObject({
  filename: Name.optional().describe("The traces of a chat log or result file are named after it"),
});

export const TraceImport = z
  .object({
    id: z.string(),
    collection: Slug,
    filename: z.string(),
    bytes: z.int(),
    format: TraceFormat,
    traces: z.int().describe("In the file, whole or in part"),
    added: z.int().describe("Of those, the ones that were new to the collection"),
    damaged: z
      .int()
      .describe("Of those in the file, the ones that cannot be read whole. They are kept, as unknown"),
    faults: z.array(z.string()).describe("Why, for the first few"),
    warnings: z.array(z.string()),
    by: Party,
    at: Time,
  })
  .meta({ id: "TraceImport" });
export type TraceImport = z.infer<typeof TraceImport>;

export const ImportReply = TraceImport.extend({
  repeated: z.boolean().describe("These bytes had been imported before, and this is that import"),
});
export type ImportReply = z.infer<typeof ImportReply>;

export const TraceLine = z
  .object({
    id: z.string(),
    name: z.string().describe("As its source names it"),
    collection: Slug,
    format: TraceFormat,
    created_at: Time,
  })
  .meta({ id: "TraceLine" });
export type TraceLine = z.infer<typeof TraceLine>;

export const StoredTrace = TraceLine.extend({ trace: Trace }).meta({ id: "StoredTrace" });
export type StoredTrace = z.infer<typeof StoredTrace>;

export const TraceFilter = PageQuery.extend({
  q: Name.optional().describe("A part of its name"),
});
export type TraceFilter = z.infer<typeof TraceFilter>;
