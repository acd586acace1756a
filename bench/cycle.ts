// The whole cycle over HTTP: propose, approve, start, outcome. docs/performance.md has the method.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { newAccount, type TestAccount } from "@/test/account";
import { startServerProcess } from "@/test/server-process";
import { loadClient } from "./load-client";
import { measure, quantile, type Measurement } from "./measure";

const CONFIG = `
operations:
  refund.create:
    summary: "Refund {payload.amount} {payload.currency} on {target}"
    payload: {type: object, required: [order, amount], properties: {amount: {type: number}}}
    target: '"order:" + payload.order'
    evidence: {min_refs: 1}
rules:
  - {id: refunds, operation: refund.create, effect: allow}
  - {id: over-100, operation: refund.create, when: payload.amount > 100, effect: review}
  - {id: no-gift-cards, when: 'target.startsWith("gift:")', effect: deny}
`;
const WARM_UP_SECONDS = 5;

function cycleIn(url: string, account: TestAccount): () => Promise<void> {
  const agent = loadClient(url, account.agent.headers);
  const reviewer = loadClient(url, account.admin.headers);
  let orders = 0;

  return async () => {
    const order = `A-${++orders}`;
    const payload = { order, amount: 240, currency: "USD", reason: "damaged_in_transit" };
    const action = { operation: "refund.create", target: `order:${order}`, payload };
    const input_refs = [{ ref: `tickets/${orders}`, excerpt: "Two of the three lamps arrived cracked." }];
    const { id, binding, status } = await agent("POST /actions", {
      body: { request_id: randomUUID(), proposed_action: action, input_refs },
    });
    assert.equal(status, "needs-review");

    const [params, attempt] = [{ id }, randomUUID()];
    await reviewer("POST /actions/{id}/decisions", { params, body: { decision: "approve", binding } });
    await agent("POST /actions/{id}/start", { params, body: { attempt, ...action } });
    const done = await agent("POST /actions/{id}/outcome", {
      params,
      body: { attempt, result: "succeeded" },
    });
    assert.equal(done.status, "completed");
  };
}

function describe({ perSecond, medianMs, p99Ms }: Measurement): string {
  return `${perSecond.toFixed(0)} cycles a second; a cycle takes ${medianMs.toFixed(1)} ms, or ${p99Ms.toFixed(1)} ms at the 99th percentile`;
}

const { values } = parseArgs({
  options: {
    clients: { type: "string", default: "32" },
    seconds: { type: "string", default: "15" },
    runs: { type: "string", default: "3" },
  },
});
const [clients, seconds, runs] = [Number(values.clients), Number(values.seconds), Number(values.runs)];
assert.ok(clients >= 1 && seconds > 0 && runs >= 1, "--clients, --seconds and --runs take positive numbers");

const server = await startServerProcess();
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${clients} clients`);
  const cycle = cycleIn(server.url, await newAccount(server, CONFIG));
  await measure({ clients, seconds: WARM_UP_SECONDS }, cycle);

  const rates: number[] = [];
  for (let run = 1; run <= runs; run++) {
    const measured = await measure({ clients, seconds }, cycle);
    rates.push(measured.perSecond);
    console.log(`Run ${run}: ${describe(measured)}`);
  }
  console.log(`Median: ${quantile(rates, 0.5).toFixed(0)} cycles a second`);
} finally {
  await server.stop();
}
