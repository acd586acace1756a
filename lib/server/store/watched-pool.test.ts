import { expect, inject, it, onTestFinished, vi } from "vitest";
import { silencingProxy } from "@/test/silencing-proxy";
import { createLog } from "../runtime/log";
import { isOutage } from "./is-outage";
import { watchedPool } from "./watched-pool";

function poolOn(connectionString: string, statement_timeout?: number) {
  const pool = watchedPool({ connectionString, statement_timeout }, createLog("silent"));
  onTestFinished(() => pool.end());
  return pool;
}

it("waits for a slow statement while the database still greets newcomers", async () => {
  // Only the watch's clock runs fast: each look is a tick, and it gives up after 16.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const [holder, pool] = [poolOn(inject("clusterUrl")), poolOn(inject("clusterUrl"))];
  const holding = await holder.connect();
  await holding.query("SELECT pg_advisory_lock(4320)");
  const slow = pool.query("SELECT pg_advisory_xact_lock(4320)");

  for (let tick = 0; tick < 24; tick++) {
    vi.advanceTimersByTime(250);
    const newcomer = await holder.connect();
    newcomer.release(true);
  }
  holding.release(true);
  expect((await slow).rowCount).toBe(1);
});

it("cuts a connection that stays silent past the statement's time-out, though others work", async () => {
  const proxy = await silencingProxy(inject("clusterUrl"));
  const pool = poolOn(proxy.url, 1000);
  await vi.waitFor(() => pool.query("SELECT 1"), 60_000);
  proxy.silenceOpen();

  expect(await pool.query("SELECT 1").catch(isOutage)).toBe(true);
  await vi.waitFor(() => pool.query("SELECT 1"), 60_000);
});
