import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bundle } from "@/lib/contracts/bundle";
import type { TestAccount } from "@/test/account";
import { cpuMsOf } from "../cycle/cpu-time";
import { inParallel } from "../in-parallel";
import { median, quantile } from "../measure";
import { keepOpen, loadPage, type Seat } from "./open-console";
import type { Postgres } from "./servers";

/** Often enough that every pulse of every console brings a change. */
const CHANGE_EVERY_MS = 1000;

export interface Office {
  server: { pid: number };
  postgres: Postgres;
  account: TestAccount;
  seats: Seat[];
  propose: () => Promise<Bundle>;
}

const spread = (times: number[]): string =>
  `median ${median(times).toFixed(0)} ms, p95 ${quantile(times, 0.95).toFixed(0)} ms, of ${times.length}`;

/** Opens every console, and keeps the account changing under them. Gives the most database connections seen. */
export async function workDay(
  { server, postgres, account, seats, propose }: Office,
  seconds: number,
): Promise<number> {
  const closing = new AbortController();
  const [refreshes, changes, connections]: [number[], number[], number[]] = [[], [], []];
  const consoles: Promise<void>[] = [];
  async function open(seat: Seat): Promise<void> {
    await loadPage(seat);
    const kept = keepOpen(seat, closing.signal, (ms) => refreshes.push(ms));
    kept.catch(() => closing.abort());
    consoles.push(kept);
  }

  try {
    await inParallel(seats, open, 4);
    const [began, serverMs, postgresMs] = [performance.now(), cpuMsOf(server.pid), cpuMsOf(postgres.pid)];
    refreshes.length = 0;
    while (performance.now() < began + seconds * 1000 && !closing.signal.aborted) {
      const [from, resting] = [performance.now(), sleep(CHANGE_EVERY_MS)];
      assert.equal((await account.approve(await propose())).body.status, "authorized");
      changes.push(performance.now() - from);
      connections.push(await postgres.countConnections());
      await resting;
    }
    const share = (usedMs: number): string => `${((100 * usedMs) / (performance.now() - began)).toFixed(0)}%`;
    console.log(`The server used ${share(cpuMsOf(server.pid) - serverMs)} of one core`);
    console.log(`PostgreSQL used ${share(cpuMsOf(postgres.pid) - postgresMs)} of one core`);
    console.log(`A console's refresh: ${spread(refreshes)}`);
    console.log(`A proposal and its approval meanwhile: ${spread(changes)}`);
  } finally {
    closing.abort();
    await Promise.all(consoles);
  }
  return Math.max(...connections);
}
