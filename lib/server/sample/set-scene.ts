import { enterAccount } from "../access/enter-account";
import { createGrant } from "../grants/create-grant";
import { recordObservation } from "../outcomes/record-observation";
import type { Runtime } from "../runtime/runtime";
import { must, type Cast } from "./sample-cast";
import { publishAs, SAMPLE_SOURCES } from "./sample-sources";

/** What is there before any action: the sources, a grant, and a refund that went round the gate. */
export async function setScene(
  runtime: Runtime,
  { ordersFeed, billingFeed, supportLead }: Cast,
): Promise<void> {
  for (const source of SAMPLE_SOURCES) await publishAs(runtime, ordersFeed, source);

  const reviewer = await must(enterAccount(runtime, supportLead, "action.decide"));
  await must(
    createGrant(runtime, reviewer, {
      actor: "catalog-agent",
      operation: "price.update",
      target: "product:BULB-*",
      when: "payload.to >= payload.from * 0.75",
      expires_in: "30d",
      max_uses: 20,
    }),
  );
  await must(
    recordObservation(runtime, billingFeed, {
      event_id: "ledger-20402",
      effect: "committed",
      operation: "refund.create",
      target: "order:A-0961",
      provider_ref: "re_20402",
      payload: { order: "A-0961", amount: 410, currency: "USD" },
      external: false,
    }),
  );
}
