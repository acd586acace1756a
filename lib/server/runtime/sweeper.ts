import { setTimeout as sleep } from "node:timers/promises";
import { sweepActions } from "../actions/sweep-actions";
import { isOutage } from "../store/is-outage";
import type { Runtime } from "./runtime";

const SWEEP_MS = 250;
const AFTER_FAILURE_MS = 2000;

export interface Sweeper {
  stop(): Promise<void>;
}

/** Keeps lists and waiters current. Nothing's correctness waits for it, since every read catches up. */
export function startSweeper(runtime: Runtime): Sweeper {
  const stopping = new AbortController();

  async function sweepOnce(): Promise<number> {
    try {
      return (await sweepActions(runtime)) ? 0 : SWEEP_MS;
    } catch (error) {
      if (isOutage(error)) runtime.log.warn("Timers are waiting for the database");
      else runtime.log.error({ err: error }, "A sweep failed");
      return AFTER_FAILURE_MS;
    }
  }

  async function run(): Promise<void> {
    while (!stopping.signal.aborted) {
      await sleep(await sweepOnce(), undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  const running = run();
  return {
    stop(): Promise<void> {
      stopping.abort();
      return running;
    },
  };
}
