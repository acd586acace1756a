import { LIMITS } from "./limits";

/** Apart from the schema, because pages do not load Zod: it tries `eval`, which their policy forbids. */
export const STUDY_FIELDS = {
  seed: { min: 0, max: 2 ** 32 - 1, usual: 1 },
  episodes: { min: 1, max: LIMITS.studyEpisodes, usual: 2000 },
} as const;
