import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Closers } from "@/lib/server/runtime/closers";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { unique } from "@/test/account";
import { type ServerProcess, startServerProcess } from "@/test/server-process";
import { openCluster } from "../open-cluster";

const METRICS_TOKEN = unique().repeat(4);
const GATHER_MS = 180_000;

export interface Postgres {
  pid: number;
  /** Starts a server on it. */
  serve: () => Promise<ServerProcess>;
  countConnections: () => Promise<number>;
  /** Of all its processes, with the memory that they share counted once. */
  memoryMb: () => number;
}

function sharedOutMb(pid: number | string): number {
  return (Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1]) * 1024) / 1e6;
}

/** A PostgreSQL that is no server's own, so that it outlives the one that is stopped, and is measured apart. */
export async function openPostgres(closers: Closers): Promise<Postgres> {
  const cluster = await openCluster(closers);
  const { pid } = cluster;
  const env = {
    DATABASE_URL: cluster.url,
    OBLIGO_SECRET: unique().repeat(4),
    OBLIGO_METRICS_TOKEN: METRICS_TOKEN,
    // As behind a proxy, so that requests which are on their way at SIGTERM are still taken.
    OBLIGO_STOP_DELAY_SECONDS: "2",
  };
  return {
    pid,
    async serve() {
      const server = await startServerProcess({ env });
      closers.add(server.stop);
      return server;
    },
    async countConnections() {
      const others =
        "SELECT FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
      return (await withConnection(cluster.url, (client) => client.query(others))).rows.length;
    },
    memoryMb() {
      const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" ");
      return [pid, ...children].reduce<number>((sum, each) => sum + sharedOutMb(each), 0);
    },
  };
}

/** Waits until the server's own metrics say that it holds so many waits at once. */
export async function untilWaiting({ url }: ServerProcess, waits: number): Promise<void> {
  let most = 0;
  for (const end = performance.now() + GATHER_MS; performance.now() < end; await sleep(1000)) {
    const reply = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    most = Math.max(most, Number(/^obligo_waiters (\d+)$/m.exec(await reply.text())?.[1]));
    if (most >= waits) return console.log(`The server holds ${most} waits`);
  }
  assert.fail(`Only ${most} of ${waits} waits were held at once within ${GATHER_MS / 1000} seconds`);
}
