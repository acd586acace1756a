// Obligo's side of each comparison, all over HTTP. Every answer is checked.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestAccount } from "@/test/account";
import { loadClient } from "../load-client";
import { measure, PARKING_MS, timeEach, type Load, type Measurement } from "../measure";

export interface Gate {
  cycles: (load: Load) => Promise<Measurement>;
  /** From sending an approval to the answer of a long-poll that is held by the server at `otherUrl`. */
  wakeUps: (count: number, otherUrl: string) => Promise<number[]>;
  /** From proposing an action that the rules allow to holding its permit. */
  allowedStarts: (count: number) => Promise<number[]>;
}

export function gateAt(url: string, account: TestAccount): Gate {
  const agent = loadClient(url, account.agent.headers);
  const reviewer = loadClient(url, account.admin.headers);
  let orders = 0;

  async function propose(amount: number, expected: string) {
    const order = `A-${++orders}`;
    const payload = { order, amount, currency: "USD", reason: "damaged_in_transit" };
    const action = { operation: "refund.create", target: `order:${order}`, payload };
    const input_refs = [{ ref: `tickets/${orders}`, excerpt: "Two of the three lamps arrived cracked." }];
    const { id, binding, status } = await agent("POST /actions", {
      body: { request_id: randomUUID(), proposed_action: action, input_refs },
    });
    assert.equal(status, expected);
    const [params, attempt] = [{ id }, randomUUID()];
    return {
      params,
      approve: () =>
        reviewer("POST /actions/{id}/decisions", { params, body: { decision: "approve", binding } }),
      start: () => agent("POST /actions/{id}/start", { params, body: { attempt, ...action } }),
      report: () => agent("POST /actions/{id}/outcome", { params, body: { attempt, result: "succeeded" } }),
    };
  }

  async function cycle(): Promise<void> {
    const refund = await propose(240, "needs-review");
    await refund.approve();
    assert.ok((await refund.start()).permit);
    assert.equal((await refund.report()).status, "completed");
  }

  /** It answers once all that came before is sealed. */
  const sealed = () => reviewer("GET /log/checkpoint", { account: account.id });

  async function wakeUp(otherUrl: string): Promise<number> {
    const { params, approve } = await propose(240, "needs-review");
    const waiting = loadClient(otherUrl, account.agent.headers)("GET /actions/{id}", {
      params,
      query: { wait: "30s" },
    });
    await sleep(PARKING_MS);
    const sent = performance.now();
    const approving = approve();
    const { next } = await waiting;
    const ms = performance.now() - sent;
    assert.equal(next.step, "start");
    await approving;
    return ms;
  }

  async function allowedStart(): Promise<number> {
    const sent = performance.now();
    const refund = await propose(24, "authorized");
    assert.ok((await refund.start()).permit);
    const ms = performance.now() - sent;
    await refund.report();
    return ms;
  }

  return {
    cycles: (load) => measure(load, cycle, sealed),
    wakeUps: (count, otherUrl) => timeEach(count, () => wakeUp(otherUrl)),
    allowedStarts: (count) => timeEach(count, allowedStart),
  };
}
