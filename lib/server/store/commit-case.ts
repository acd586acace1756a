import { mapResult, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import type { CaseMark } from "./find-changed-cases";
import { STALE } from "./until-saved";

interface Commit<Progress> {
  /** Of the case as it was loaded. */
  mark: CaseMark;
  caughtUp: Progress;
  /** What the command made of that. */
  outcome: Result<Progress>;
  isWorthSaving: (next: Progress) => boolean;
  /** False if the load has gone stale. */
  save: (next: Progress) => Promise<boolean>;
  endsWait: (next: Progress) => boolean;
}

/** Saves a report or a statement, and wakes its waiters. What catching up found is kept even if the command was refused. */
export async function commitCase<Progress>(
  runtime: Runtime,
  { mark, caughtUp, outcome, isWorthSaving, save, endsWait }: Commit<Progress>,
): Promise<Result<Progress & { mark: CaseMark }> | typeof STALE> {
  const next = outcome.ok ? outcome.value : caughtUp;
  const saves = isWorthSaving(next);
  if (saves && !(await save(next))) return STALE;
  if (endsWait(next)) runtime.wakeups.caseChanged(mark.id);
  return mapResult(outcome, () => ({ ...next, mark: { ...mark, version: mark.version + Number(saves) } }));
}
