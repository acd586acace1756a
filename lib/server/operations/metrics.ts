import type { Logger } from "pino";
import {
  collectDefaultMetrics,
  Counter,
  Gauge,
  Histogram,
  Registry,
  type GaugeConfiguration,
} from "prom-client";
import type { Database } from "../store/database";
import type { Wakeups } from "../runtime/wakeups";
import { readBacklogs } from "./read-backlogs";

const SECONDS = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10, 60];

/** In Prometheus's text format. */
export interface Scrape {
  contentType: string;
  text: string;
}

/** Every label is a name from the source, never an account, a key or a path, so the series are bounded. */
export interface Metrics {
  requestAnswered(route: string, status: number, seconds: number): void;
  saveWasStale(): void;
  choreEnded(chore: string, succeeded: boolean): void;
  scrape(): Promise<Scrape>;
}

type Described = Pick<GaugeConfiguration<string>, "name" | "help" | "labelNames" | "registers">;

interface Measured extends Pick<Database, "pool" | "pools"> {
  wakeups: Wakeups;
  log: Logger;
}

export function openMetrics({ pool, pools, wakeups, log }: Measured): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string, ...labelNames: string[]): Described => ({
    name: `obligo_${name}`,
    help,
    labelNames,
    registers: [registry],
  });

  const requests = new Counter(named("requests_total", "API requests answered", "route", "status"));
  const durations = new Histogram({
    ...named("request_duration_seconds", "Time to answer, waits included", "route"),
    buckets: SECONDS,
  });
  const staleSaves = new Counter(named("stale_saves_total", "Saves that found their load stale"));
  const choreSuccess = new Gauge(
    named("chore_last_success_timestamp_seconds", "When it last ended well", "chore"),
  );
  const choreFailures = new Counter(named("chore_failures_total", "Runs that failed", "chore"));
  const waiters = new Gauge(named("waiters", "Requests that are waiting for a change"));
  const connections = new Gauge(named("pool_connections", "Connections of the pool", "state"));
  const queued = new Gauge(named("pool_queued", "Queries that are waiting for a connection"));
  const databaseUp = new Gauge(named("database_up", "Whether this scrape could read the database"));
  const backlog = new Gauge(named("backlog", "Items that wait, in the whole database", "kind"));
  const oldest = new Gauge(named("backlog_oldest_seconds", "How long the oldest of them has waited", "kind"));

  async function measureBacklogs(): Promise<void> {
    const backlogs = await readBacklogs(pool).catch((err: unknown) => {
      log.warn({ err }, "The backlogs could not be measured");
    });
    // Unknown is not zero: without the database, these series are left out.
    backlog.reset();
    oldest.reset();
    databaseUp.set(backlogs ? 1 : 0);
    for (const { kind, count, oldestSeconds } of backlogs ?? []) {
      backlog.set({ kind }, count);
      oldest.set({ kind }, oldestSeconds);
    }
  }

  return {
    requestAnswered(route, status, seconds) {
      requests.inc({ route, status });
      durations.observe({ route }, seconds);
    },
    saveWasStale: () => staleSaves.inc(),
    choreEnded(chore, succeeded) {
      choreFailures.inc({ chore }, succeeded ? 0 : 1);
      if (succeeded) choreSuccess.setToCurrentTime({ chore });
    },
    async scrape() {
      waiters.set(wakeups.countWaiters());
      connections.reset();
      queued.reset();
      for (const { idleCount, totalCount, waitingCount } of pools) {
        connections.inc({ state: "idle" }, idleCount);
        connections.inc({ state: "busy" }, totalCount - idleCount);
        queued.inc(waitingCount);
      }
      await measureBacklogs();
      return { contentType: registry.contentType, text: await registry.metrics() };
    },
  };
}
