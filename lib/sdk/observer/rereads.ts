import { countDown, pause } from "../timers";
import type { ObserverSettings } from "./observer-settings";
import type { Pool } from "./pool";

/** Past this, the refs that were wanted longest ago are no longer reread. */
const REMEMBERED_REFS = 10_000;

export interface Rereads {
  remember(ref: string): void;
  /** Queues each remembered ref every `rereadMs`, until the signal aborts. */
  run(pool: Pool, read: (ref: string) => Promise<unknown>, signal: AbortSignal): Promise<void>;
}

export function createRereads({ rereadMs, rereadForMs }: ObserverSettings): Rereads {
  const remembered = new Map<string, () => number>();

  return {
    remember(ref) {
      if (rereadMs === Infinity) return;
      remembered.delete(ref);
      remembered.set(ref, countDown(rereadForMs));
      const [oldest = ref] = remembered.keys();
      if (remembered.size > REMEMBERED_REFS) remembered.delete(oldest);
    },

    async run(pool, read, signal) {
      const queued = new Set<string>();
      const reread = async (ref: string): Promise<void> => {
        await read(ref);
        queued.delete(ref);
      };
      for (;;) {
        await pause(rereadMs, signal);
        for (const [ref, leftMs] of remembered) {
          if (leftMs() === 0) remembered.delete(ref);
          else if (!queued.has(ref)) {
            queued.add(ref);
            pool.add("reread", () => reread(ref));
          }
        }
      }
    },
  };
}
