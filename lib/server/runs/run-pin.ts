import { z } from "zod";

/** How much of a run there was at one time. All that it points to is append-only. Times are in milliseconds. */
export const RunPin = z.object({
  at: z.number(),
  /** Each call's id, its last event, and when it was carried into the run. One more than the limit at most. */
  calls: z.array(z.tuple([z.string(), z.int(), z.number().nullable()])),
  /** The id of the last answer. A run's answers are committed in order of id. */
  answer: z.int().nullable(),
  grade: z.int().nullable(),
});
export type RunPin = z.infer<typeof RunPin>;
