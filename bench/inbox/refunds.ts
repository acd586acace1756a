import assert from "node:assert/strict";
import type { Bundle } from "@/lib/contracts/bundle";
import type { TestAccount } from "@/test/account";
import { loadClient } from "../load-client";

export const CONFIG = `
operations:
  refund.create:
    summary: "Refund {payload.amount} {payload.currency} on {target}"
    payload: {type: object, required: [order, amount], properties: {amount: {type: number}}}
    target: '"order:" + payload.order'
    evidence: {refs: {terms: '"terms/returns"'}}
rules:
  - {id: refunds, operation: refund.create, effect: allow}
  - {id: over-100, operation: refund.create, when: payload.amount > 100, effect: review}
`;

/** Proposes refunds that wait for review, each with a published source, an excerpt and a narrative to show. */
export async function refundsIn(url: string, account: TestAccount): Promise<() => Promise<Bundle>> {
  const agent = loadClient(url, account.agent.headers);
  const terms = { ref: "terms/returns", version: "7" };
  const facts = { days: 30, needs_photos: true, currency: "USD", excluded: ["gift cards", "bulbs"] };
  await account.observer.call("PUT /sources", { body: { ...terms, facts } });
  let orders = 0;

  return async () => {
    const order = `A-${++orders}`;
    const payload = { order, amount: 240, currency: "USD", reason: "damaged_in_transit" };
    const action = await agent("POST /actions", {
      body: {
        request_id: order,
        proposed_action: { operation: "refund.create", payload },
        input_refs: [terms, { ref: `tickets/${order}`, excerpt: "Two of the three lamps arrived cracked." }],
        narrative: "The customer sent photos of two cracked lamps, so I am refunding both.",
      },
    });
    assert.equal(action.status, "needs-review");
    return action;
  };
}
