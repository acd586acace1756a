// DBOS Transact with its defaults, in process: start, recv, send, one step, result.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { measure, PARKING_MS, timeEach } from "../measure.ts";

let orders = 0;
let wokeAt = 0;

const refund = DBOS.registerWorkflow(
  async (payload) => {
    const { approved } = await DBOS.recv("approval", 3600);
    wokeAt = performance.now();
    assert.ok(approved);
    return DBOS.runStep(async () => ({ refunded: payload.order }), { name: "pay" });
  },
  { name: "refund" },
);

/** Gives the time from sending the approval to `recv` returning, which means something only for one at a time. */
async function cycle(beforeApproval) {
  const payload = { order: `A-${++orders}`, amount: 240, currency: "USD", reason: "damaged_in_transit" };
  const handle = await DBOS.startWorkflow(refund)(payload);
  await beforeApproval?.();
  const sent = performance.now();
  await DBOS.send(handle.workflowID, { approved: true }, "approval");
  assert.equal((await handle.getResult()).refunded, payload.order);
  return wokeAt - sent;
}

export async function open(databaseUrl) {
  DBOS.setConfig({ name: "bench", systemDatabaseUrl: databaseUrl, runAdminServer: false, logLevel: "error" });
  await DBOS.launch();
}

export const cycles = (load) => measure(load, cycle);
export const wakeUps = (count) => timeEach(count, () => cycle(() => sleep(PARKING_MS)));
