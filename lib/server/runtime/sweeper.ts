import { setTimeout as sleep } from "node:timers/promises";
import { judgeNext } from "../cohorts/judge-next";
import { hideOlderSecrets } from "../config/hide-stored-secrets";
import { pruneFile } from "../datasets/prune-files";
import { RETENTION_CHORES } from "../erasure/retention-chores";
import { LOG_CHORES } from "../log/log-chores";
import { NOTIFICATION_CHORES } from "../notifications/notification-chores";
import { countActions } from "../overview/count-actions";
import { publishDueViews } from "../records/publish-due-views";
import { computeNext } from "../reports/compute-next";
import { runSchedules } from "../reports/run-schedules";
import { isOutage } from "../store/is-outage";
import type { Runtime } from "./runtime";
import { sweepCases } from "./sweep-cases";

const AFTER_FAILURE_MS = 2000;

export interface Chore {
  name: string;
  everyMs: number;
  /** True means that more may be waiting, so it runs again at once. */
  run: (runtime: Runtime, stopping: AbortSignal) => Promise<unknown>;
}

/** One after the other, so that the background takes only one of the computing processes. */
async function computeInTurn(runtime: Runtime, stopping: AbortSignal): Promise<boolean> {
  const computed = await computeNext(runtime, stopping);
  return (await judgeNext(runtime, stopping)) || computed;
}

const CHORES: Chore[] = [
  { name: "Timers", everyMs: 250, run: (runtime) => sweepCases(runtime) },
  { name: "Reports and cohorts", everyMs: 250, run: computeInTurn },
  { name: "Publications of resolved state", everyMs: 500, run: publishDueViews },
  { name: "Schedules", everyMs: 1000, run: runSchedules },
  { name: "Headings that quote new secrets", everyMs: 1000, run: (runtime) => hideOlderSecrets(runtime) },
  { name: "Tallies of the overview", everyMs: 10_000, run: countActions },
  { name: "Deletions of unused files", everyMs: 600_000, run: pruneFile },
  ...LOG_CHORES,
  ...NOTIFICATION_CHORES,
  ...RETENTION_CHORES,
];

export interface Sweeper {
  stop(): Promise<void>;
}

async function repeat(runtime: Runtime, { name, everyMs, run }: Chore, signal: AbortSignal): Promise<void> {
  async function runOnce(): Promise<number> {
    try {
      const more = (await run(runtime, signal)) === true;
      runtime.metrics?.choreEnded(name, true);
      return more ? 0 : everyMs;
    } catch (error) {
      runtime.metrics?.choreEnded(name, false);
      if (isOutage(error)) runtime.log.warn(`${name} are waiting for the database`);
      else runtime.log.error({ err: error }, `${name} failed, and will be tried again`);
      return Math.max(everyMs, AFTER_FAILURE_MS);
    }
  }
  while (!signal.aborted) await sleep(await runOnce(), undefined, { signal }).catch(() => undefined);
}

/** Keeps lists and waiters current, and computes reports. No decision waits for it, since every read catches up. */
export function startSweeper(runtime: Runtime): Sweeper {
  const stopping = new AbortController();
  const running = Promise.all(CHORES.map((chore) => repeat(runtime, chore, stopping.signal)));
  return {
    async stop(): Promise<void> {
      stopping.abort();
      await running;
    },
  };
}
