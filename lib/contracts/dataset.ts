import { z } from "zod";
import { Digest, GivenTime, Name, Party, Time } from "./fields";
import { Coverage, GivenCoverage } from "./source";
import { Reading, TablePreview, TableSettings } from "./table";

export const FileQuery = z.strictObject({ filename: Name.optional().describe("Only for people to see") });
export type FileQuery = z.infer<typeof FileQuery>;

const FileSummary = z.object({
  digest: Digest.describe("The SHA-256 of its bytes"),
  bytes: z.int(),
  filename: z.string().nullable().describe("That of its first upload"),
});

export const StoredFile = FileSummary.extend({ preview: TablePreview }).meta({ id: "StoredFile" });
export type StoredFile = z.infer<typeof StoredFile>;

const observed_at = GivenTime.optional().describe(
  "When the data was taken from its system. Default: now, unless a person publishes the same bytes again",
);

export const PublishDataset = z
  .strictObject({
    digest: Digest.optional().describe("Of an uploaded file. Left out, the current version stands"),
    coverage: GivenCoverage.default({ status: "complete" }),
    observed_at,
    settings: TableSettings.optional().describe("Left out, they are unchanged"),
  })
  .meta({ id: "PublishDataset" });
export type PublishDataset = z.infer<typeof PublishDataset>;

const Tally = z.coerce.number<number>().int().min(0).optional();

export const PushDataset = FileQuery.extend({
  coverage: z.enum(["complete", "partial"]).default("complete"),
  seen: Tally.describe("Default for a partial file: its rows"),
  expected: Tally,
  observed_at,
});
export type PushDataset = z.infer<typeof PushDataset>;

export const DatasetVersion = z
  .object({
    seq: z.int().describe("Counts the dataset's publications from 1"),
    file: FileSummary.extend({ format: Reading.shape.format, rows: z.int() })
      .nullable()
      .describe("Null while the dataset has only ever been unavailable"),
    coverage: Coverage,
    observed_at: Time,
    published_at: Time,
    by: Party,
  })
  .meta({ id: "DatasetVersion", description: "A file, with what was declared of it" });
export type DatasetVersion = z.infer<typeof DatasetVersion>;

export const Dataset = DatasetVersion.extend({
  name: z.string(),
  ref: z.string().describe("By which an action can cite it as a source"),
  settings: TableSettings.describe(
    "Those that were chosen for it. Only previews and new definitions start from them",
  ),
  definitions: z.array(z.string()).describe("The names of those that read it"),
}).meta({ id: "Dataset" });
export type Dataset = z.infer<typeof Dataset>;
