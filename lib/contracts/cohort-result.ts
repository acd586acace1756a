import { z } from "zod";
import { Digest } from "./fields";
import { ObligationStatus } from "./obligation";
import { Share } from "./study";
import { Objection } from "./trace";

export const Tally = z.object({ pass: z.int(), fail: z.int(), unknown: z.int() });
export type Tally = z.infer<typeof Tally>;

const Rates = z.record(ObligationStatus, Share).describe("Each out of all traces");
export type Rates = z.infer<typeof Rates>;

export const Finding = Objection.extend({ trace: z.string(), outcome: ObligationStatus });
export type Finding = z.infer<typeof Finding>;

export const PropertyFigures = Tally.extend({
  id: z.string(),
  version: z.int(),
  digest: Digest.describe("Of all but its description"),
  rates: Rates,
  joint: z.record(ObligationStatus, Tally).describe("By outcome, and then by the property"),
  hidden_failures: Share.describe("Of the traces whose outcome passed, those that failed it"),
  unseen_operations: z.array(z.string()).describe("Those that it names, and no trace has"),
});
export type PropertyFigures = z.infer<typeof PropertyFigures>;

export const CohortFigures = z
  .object({
    importer: z.int().describe("The version of the rules by which traces were read"),
    traces: z.int(),
    outcome: Tally,
    outcome_rates: Rates,
    hidden_failures: Share.describe("Of the traces whose outcome passed, those that failed any property"),
    tasks: z.int(),
    pass_k: z
      .array(z.number())
      .describe("The chance that k trials of a task all pass, from k = 1. Empty without repeated trials"),
    properties: z.array(PropertyFigures),
    limits: z.array(z.string()).describe("What these figures cannot show. They belong beside them"),
  })
  .meta({ id: "CohortFigures", description: "There is no overall score" });
export type CohortFigures = z.infer<typeof CohortFigures>;

/** What `obligo traces` prints. Those findings whose outcome passed while the property failed come first. */
export interface CohortResult extends CohortFigures {
  properties: (PropertyFigures & { findings: Finding[] })[];
}

const Difference = z.object({
  base: Share,
  other: Share,
  difference: z.number().nullable().describe("The other's share less the base's, from -1 to 1"),
  interval: z.tuple([z.number(), z.number()]).nullable().describe("Newcombe's, at 95%"),
});
export type Difference = z.infer<typeof Difference>;

const Differences = z.record(ObligationStatus, Difference);
export type Differences = z.infer<typeof Differences>;

export const Comparison = z
  .object({
    outcome: Differences,
    pass_k: z.array(z.object({ base: z.number(), other: z.number() })).describe("As far as both go"),
    properties: z.array(
      z.object({
        id: z.string(),
        rates: Differences,
        hidden_failures: Difference,
      }),
    ),
    not_compared: z
      .array(z.object({ id: z.string(), reason: z.string() }))
      .describe("Properties that only one has, or that differ"),
    limits: z.array(z.string()),
  })
  .meta({ id: "Comparison" });
export type Comparison = z.infer<typeof Comparison>;
