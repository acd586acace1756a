import { countDown } from "../timers";
import type { ObserverSettings } from "./observer-settings";
import type { Job, Pool } from "./pool";

export interface Task {
  /** Names the work as it stands. Under a new key it is new work, and is tried at once. */
  key: string;
  pool: Pool;
  job: Job;
}

interface Entry {
  task: Task;
  tries: number;
  /** Unset while it is queued or running. */
  restLeftMs?: () => number;
}

/** Remembers what has been tried. Only a listing starts a try, so work that was met is never repeated. */
export interface Backlog {
  /** Queues the task if it is new, or has rested since its last try. */
  offer(task: Task): void;
  /** Forgets what a whole listing no longer holds. */
  keepOnly(keys: ReadonlySet<string>): void;
  /** How soon another listing could start a retry; Infinity when nothing is listed. */
  nextDueMs(): number;
}

export function createBacklog({ retryMs, maxRetryMs }: ObserverSettings): Backlog {
  const entries = new Map<string, Entry>();

  function queue(entry: Entry): void {
    const { key, pool, job } = entry.task;
    entry.restLeftMs = undefined;
    pool.add(entry.tries === 0 ? "first" : "again", async () => {
      if (entries.get(key) !== entry) return;
      await job();
      entry.restLeftMs = countDown(Math.min(retryMs * 2 ** entry.tries++, maxRetryMs));
    });
  }

  return {
    offer(task) {
      const known = entries.get(task.key);
      if (known && known.restLeftMs?.() !== 0) return;
      const entry = known ?? { task, tries: 0 };
      entries.set(task.key, entry);
      queue(entry);
    },
    keepOnly(keys) {
      for (const key of entries.keys()) if (!keys.has(key)) entries.delete(key);
    },
    nextDueMs() {
      let soonestMs = Infinity;
      for (const { restLeftMs } of entries.values()) soonestMs = Math.min(soonestMs, restLeftMs?.() ?? 0);
      // Entries come due one after another, and each must not cost a listing of its own.
      return Math.max(soonestMs, Math.min(retryMs, maxRetryMs));
    },
  };
}
