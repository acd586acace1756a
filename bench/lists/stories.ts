// What happens to the seed's actions, and how many of every 10,000 copies are of each.
import assert from "node:assert/strict";
import type { ProposeAction, ReportedResult } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { TestAccount } from "@/test/account";

/** Nothing falls due for months, so that a kept database has no work for the sweeper. */
const LASTING = "expires_in: 365d, approval_ttl: 365d, settle_within: 365d";

export const CONFIG = `
operations:
  order.lookup: {risk: low, ${LASTING}}
  email.send: {summary: "Write to {target}", ${LASTING}}
  refund.create: {summary: "Refund {payload.amount} on {target}", risk: high, ${LASTING}}
  address.update: {risk: low, evidence: {refs: {order: '"orders/" + payload.order'}}, ${LASTING}}
  payout.release: {risk: high, checks: [{id: screened, verifier: billing-feed}], ${LASTING}}
  coupon.issue: {${LASTING}}
  account.close: {${LASTING}}
  offer.make: {expires_in: 1ms}
rules:
  - {id: lookups, operation: order.lookup, effect: allow}
  - {id: mail, operation: email.send, effect: allow}
  - {id: refunds, operation: refund.create, effect: allow}
  - {id: over-100, when: payload.amount > 100, effect: review}
  - {id: over-1000, when: payload.amount > 1000, effect: review, group: finance}
  - {id: coupons, operation: coupon.issue, effect: review}
  - {id: closures, operation: account.close, effect: review}
  - {id: over-9000, when: payload.amount > 9000, effect: deny}
`;

export interface Scene {
  shop: TestAccount;
  agent: TestAccount["agent"];
  finance: TestAccount["admin"];
  action: Bundle;
}

type Step = (scene: Scene) => Promise<{ status: number }>;

const approve: Step = ({ shop, action, finance }) => shop.approve(action, finance);
const reject: Step = async ({ shop, action, finance }) =>
  shop.reject(await shop.read(action), "Already refunded.", finance);
const revoke: Step = ({ shop, action, finance }) => shop.revoke(action, finance);
const start: Step = ({ shop, action, agent }) => shop.start(action, "first", agent);
const resolve: Step = ({ shop, action }) => shop.resolve(action, "completed");
const cancel: Step = ({ agent, action: { id } }) =>
  agent.send("POST /actions/{id}/cancel", { params: { id }, body: {} });
const read: Step = ({ agent, action: { id } }) => agent.send("GET /actions/{id}", { params: { id } });
const report =
  (result: ReportedResult): Step =>
  ({ agent, action: { id } }) =>
    agent.send("POST /actions/{id}/outcome", { params: { id }, body: { attempt: "first", result } });
const observe: Step = ({ shop, action }) =>
  shop.observe(action.proposed_action, { action_id: action.id, event_id: action.request_id });

const run = [start, report("succeeded")];

export interface Story {
  copies: number;
  operation: string;
  amount: number;
  steps: Step[];
}

const story = (copies: number, operation: string, amount: number, ...steps: Step[]): Story => ({
  copies,
  operation,
  amount,
  steps,
});

export const STORIES = [
  // Open: 1,000.
  story(380, "refund.create", 240),
  story(130, "refund.create", 2400),
  story(140, "email.send", 240),
  story(110, "coupon.issue", 20),
  story(20, "refund.create", 240, approve, revoke),
  story(100, "address.update", 0),
  story(40, "payout.release", 240),
  story(40, "refund.create", 240, approve),
  story(10, "email.send", 0),
  story(10, "refund.create", 40, start),
  story(20, "refund.create", 40, start, report("unknown")),
  // Closed: 9,000.
  story(3900, "order.lookup", 0, ...run),
  story(1500, "email.send", 0, ...run),
  story(700, "refund.create", 40, ...run),
  story(1000, "refund.create", 240, approve, ...run),
  story(300, "refund.create", 2400, approve, ...run, observe),
  story(200, "email.send", 240, approve, ...run),
  story(120, "coupon.issue", 20, approve, ...run),
  story(50, "refund.create", 240, approve, start, report("unknown"), resolve),
  story(200, "email.send", 0, start, report("failed")),
  story(380, "refund.create", 240, reject),
  story(40, "refund.create", 240, approve, revoke, reject),
  story(250, "refund.create", 9400),
  story(200, "offer.make", 240, read),
  story(150, "email.send", 240, cancel),
  // An effect of what was rejected, which is an incident.
  story(10, "refund.create", 240, reject, observe),
  // Never copied, and so as rare at any size.
  story(0, "account.close", 0),
  story(0, "account.close", 0, approve, ...run),
];

export function proposalOf({ operation, amount }: Story, order: string): ProposeAction["proposed_action"] {
  const reason = operation === "email.send" ? "delivery delayed" : "damaged in transit";
  return { operation, target: `order:${order}`, payload: { order, amount, reason } };
}

export async function play({ steps }: Story, scene: Scene): Promise<void> {
  for (const step of steps) {
    const reply = await step(scene);
    assert.ok(reply.status < 300, JSON.stringify(reply));
  }
}
