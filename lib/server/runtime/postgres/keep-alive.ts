import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { PrivatePostgres } from "./private-postgres";

const CHECK_EVERY_MS = 2000;

/** Nobody else looks after a private PostgreSQL, so if it is killed, Obligo starts it again. Returns a stop. */
export function keepAlive(postgres: PrivatePostgres, log: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const watching = (async () => {
    while (await sleep(CHECK_EVERY_MS, true, { signal: stopping.signal }).catch(() => false)) {
      try {
        if (await postgres.revive()) log.warn("PostgreSQL had stopped, and was started again");
      } catch (err) {
        log.error({ err }, "PostgreSQL has stopped, and does not start");
      }
    }
  })();
  return () => {
    stopping.abort();
    return watching;
  };
}
