import { ok, type Result } from "@/lib/contracts/result";
import type { Study, StudyQuery } from "@/lib/contracts/study";
import type { Runtime } from "../runtime/runtime";

/** One seed always gives the same figures, so they are kept. */
export async function getStudy(
  { computer, caches }: Runtime,
  query: StudyQuery,
  signal: AbortSignal,
): Promise<Result<Study>> {
  const key = `${query.seed} ${query.episodes}`;
  const kept = caches.studies.get(key);
  if (kept) return ok(kept);
  const study = await computer.run({ type: "study", ...query }, signal);
  if (study.ok) caches.studies.set(key, study.value);
  return study;
}
