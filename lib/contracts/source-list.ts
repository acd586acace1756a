import { z } from "zod";
import { AnyObject, Name, PageQuery, Time } from "./fields";
import { CoverageStatus, Publication, Source } from "./source";

export const SourceFilter = PageQuery.extend({
  q: Name.optional().describe("Part of the ref, in any case"),
  coverage: CoverageStatus.optional(),
});
export type SourceFilter = z.infer<typeof SourceFilter>;

export const SourceLine = Source.omit({ facts: true })
  .extend({
    facts: z.enum(["given", "empty", "not-given"]),
    open_cases: z.object({ count: z.int(), more: z.boolean().describe("Counting stopped at the limit") }),
  })
  .meta({ id: "SourceLine", description: "A source without its facts" });
export type SourceLine = z.infer<typeof SourceLine>;

export const SourceChange = Publication.extend({
  seq: z.int(),
  published_at: Time,
  facts: AnyObject.nullable(),
  before: z
    .object({ version: z.string().nullable(), facts: AnyObject.nullable() })
    .nullable()
    .describe("Null for the first publication"),
}).meta({ id: "SourceChange", description: "A publication that changed a source's version or coverage" });
export type SourceChange = z.infer<typeof SourceChange>;

export const WantedSource = z
  .object({ id: z.string(), ref: z.string(), open_cases: z.int(), since: Time })
  .meta({ id: "WantedSource", description: "A ref that open cases want, and that nobody has published" });
export type WantedSource = z.infer<typeof WantedSource>;
