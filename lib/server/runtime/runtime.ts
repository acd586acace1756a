import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Study } from "@/lib/contracts/study";
import type { VersionedConfig } from "@/lib/domain/action/world";
import type { KeyCaller } from "../access/caller";
import { openComputer, type Computer } from "../computation/computer";
import { createKeyLimiter, type KeyLimiter } from "../operations/key-limiter";
import type { Metrics } from "../operations/metrics";
import { derivePermitKey, type PermitKey } from "../permits/permit-key";
import { closeDatabase, openDatabase, type Database } from "../store/database";
import { Guesses } from "../store/guesses";
import type { RuntimeSettings } from "./environment";
import { InHand } from "./in-hand";
import { openWakeups, type Wakeups } from "./wakeups";

export interface RuntimeOptions {
  databaseUrl: string;
  /** The origin at which people and agents reach the server. */
  publicUrl: string;
  secret: string;
  log: Logger;
  settings: RuntimeSettings;
  /** The URL of the module that computing processes run, if not `perform-task` of this build. */
  computingEntry?: string;
}

/** Only things that never change are cached, so no process can act on a stale copy. */
interface Caches {
  keys: LRUCache<string, KeyCaller>;
  signIns: LRUCache<string, string>;
  configs: LRUCache<string, VersionedConfig>;
  /** By account. Only a guess at what a load will find, which the load checks. */
  lastConfigs: LRUCache<string, VersionedConfig>;
  studies: LRUCache<string, Study>;
  /** Observers whose contact was noted a moment ago. */
  contacts: LRUCache<string, true>;
}

/** All that a use case needs from its process. */
export interface Runtime extends Database, Omit<RuntimeOptions, "databaseUrl" | "computingEntry"> {
  wakeups: Wakeups;
  inHand: InHand;
  computer: Computer;
  permitKey: PermitKey;
  caches: Caches;
  guesses: Guesses;
  limitKey: KeyLimiter;
  /** Undefined while metrics are off. */
  metrics: Metrics | undefined;
  close(): Promise<void>;
}

/** Connects to a database that has been migrated. */
export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { databaseUrl, publicUrl, secret, log, settings, computingEntry } = options;
  const database = openDatabase(databaseUrl, log);
  const wakeups = await openWakeups(database.pool, log);
  const inHand = new InHand();
  const computer = openComputer(databaseUrl, computingEntry);
  const { keyRate, metricsToken } = settings.operation;
  const measuring = metricsToken === undefined ? undefined : await import("../operations/metrics");
  return {
    publicUrl,
    secret,
    log,
    settings,
    ...database,
    wakeups,
    inHand,
    computer,
    permitKey: derivePermitKey(secret),
    limitKey: createKeyLimiter(keyRate, log),
    metrics: measuring?.openMetrics({ ...database, wakeups, log }),
    guesses: new Guesses(),
    caches: {
      keys: new LRUCache({ max: 10_000 }),
      signIns: new LRUCache({ max: 10_000 }),
      configs: new LRUCache({ max: 500 }),
      lastConfigs: new LRUCache({ max: 10_000 }),
      studies: new LRUCache({ max: 20 }),
      contacts: new LRUCache({ max: 10_000, ttl: 5000 }),
    },
    async close(): Promise<void> {
      await computer.close();
      await wakeups.close();
      await inHand.finished();
      await closeDatabase(database);
    },
  };
}
