import { z } from "zod";
import { Digest } from "./fields";
import { STUDY_FIELDS } from "./study-limits";

const { seed, episodes } = STUDY_FIELDS;

export const StudyQuery = z.strictObject({
  seed: z.coerce.number<number>().int().min(seed.min).max(seed.max).default(seed.usual),
  episodes: z.coerce.number<number>().int().min(episodes.min).max(episodes.max).default(episodes.usual),
});
export type StudyQuery = z.infer<typeof StudyQuery>;

export const Share = z
  .object({
    count: z.int(),
    of: z.int().describe("0 if the question did not arise, and the interval is then null"),
    interval: z.tuple([z.number(), z.number()]).nullable().describe("Wilson's, at 95%, from 0 to 1"),
  })
  .meta({ id: "Share" });
export type Share = z.infer<typeof Share>;

export const Mean = z
  .object({
    mean: z.number().nullable(),
    of: z.int(),
    interval: z.tuple([z.number(), z.number()]).nullable().describe("Normal, at 95%. Null for fewer than 2"),
  })
  .meta({ id: "Mean" });
export type Mean = z.infer<typeof Mean>;

const Named = z.object({ id: z.string(), label: z.string(), description: z.string() });

export const ArmScore = z.object({
  arm: z.string(),
  shares: z.record(z.string(), Share).describe("By the id of each of the family's `shares`"),
  costs: z.record(z.string(), Mean).describe("By the id of each of the family's `costs`"),
});
export type ArmScore = z.infer<typeof ArmScore>;

export const StudyFamily = z
  .object({
    id: z.enum(["evidence", "authority", "completion"]),
    question: z.string(),
    arms: z.array(Named),
    shares: z.array(Named.extend({ better: z.enum(["higher", "lower"]) })),
    costs: z.array(Named.extend({ unit: z.enum(["minutes", "count"]) })),
    episodes: z.int(),
    overall: z.array(ArmScore.extend({ meets_minimum: z.boolean() })),
    scenarios: z.array(
      Named.extend({
        counterexample: z
          .boolean()
          .describe("It was put in because obligations should lose, or not help, in it"),
        episodes: z.int(),
        scores: z.array(ArmScore),
      }),
    ),
  })
  .meta({ id: "StudyFamily", description: "Arms that are compared on identical episodes" });
export type StudyFamily = z.infer<typeof StudyFamily>;

export const Study = z
  .object({
    seed: z.int(),
    episodes: z.int(),
    frozen: z.object({
      protocol: Digest.describe(
        "Of the tasks, scenarios, minimum and stated measures, not of the code; taken before any arm ran",
      ),
      episodes: Digest.describe("Of the episodes, taken before any arm ran"),
    }),
    minimum_useful: z
      .number()
      .describe("The share of a family's episodes that an arm must complete usefully"),
    families: z.array(StudyFamily),
    exclusions: z
      .array(z.object({ episode: z.int(), family: z.string(), scenario: z.string(), reason: z.string() }))
      .describe("Episodes that count for no arm, because some arm could not play them"),
    caveats: z.array(z.string()),
  })
  .meta({ id: "Study" });
export type Study = z.infer<typeof Study>;
