import { z } from "zod";
import { AnyObject, GivenTime, Name, Party, Ref, Time } from "./fields";

export const CoverageStatus = z.enum(["complete", "partial", "unavailable"]);
export type CoverageStatus = z.infer<typeof CoverageStatus>;

const Tally = z.int().min(0);

export const GivenCoverage = z
  .strictObject({ status: CoverageStatus, seen: Tally.optional(), expected: Tally.optional() })
  .refine(({ status, seen, expected }) => status !== "complete" || (seen ?? Infinity) >= (expected ?? 0), {
    path: ["status"],
    error: "cannot be complete while fewer were seen than expected",
  });

export const PublishSource = z
  .strictObject({
    ref: Ref,
    version: Name.optional().describe("May be left out only when unavailable; the published one then stands"),
    coverage: GivenCoverage.default({ status: "complete" }),
    facts: AnyObject.optional().describe("Fixed for a version once given; left out, they are unchanged"),
    observed_at: GivenTime.optional().describe("Default: now. A time in the future counts as now"),
  })
  .refine(
    ({ version, coverage, facts }) => version !== undefined || (coverage.status === "unavailable" && !facts),
    {
      path: ["version"],
      error: "is required, unless the source is unavailable and no facts are given",
    },
  )
  .meta({ id: "PublishSource" });
export type PublishSource = z.infer<typeof PublishSource>;

export const Coverage = z.object({
  status: CoverageStatus,
  seen: z.int().nullable(),
  expected: z.int().nullable(),
});
export type Coverage = z.infer<typeof Coverage>;

export const Publication = z
  .object({
    version: z.string().nullable().describe("Null while the source has only ever been unavailable"),
    coverage: Coverage,
    observed_at: Time,
    by: Party,
  })
  .meta({ id: "Publication", description: "What an observer said of a source" });
export type Publication = z.infer<typeof Publication>;

export const Source = Publication.extend({
  id: z.string(),
  ref: z.string(),
  facts: AnyObject.nullable().describe("Null if none were given, which is not the same as empty"),
  published_at: Time,
}).meta({ id: "Source" });
export type Source = z.infer<typeof Source>;

const VersionFacts = z.object({ version: z.string(), facts: AnyObject.nullable() });

export const CitedFacts = z
  .object({
    ref: z.string(),
    source: z.string().describe("The source's id"),
    cited: VersionFacts.nullable().describe("Null if the cited version has never been published"),
    latest: VersionFacts.nullable().describe("Set when the source has moved to another version"),
  })
  .meta({ id: "CitedFacts" });
export type CitedFacts = z.infer<typeof CitedFacts>;
