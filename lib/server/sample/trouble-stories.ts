import type { Cast } from "./sample-cast";
import { refund } from "./sample-refund";
import { order } from "./sample-sources";
import {
  approvedBy,
  observedBy,
  resolvedBy,
  run,
  sourceMoves,
  type Proposal,
  type Story,
  type Turn,
} from "./sample-story";

function damaged(id: string, amount: number, ticket: number, complaint: string): Proposal {
  const narrative = "The photos show the damage, so I am refunding it.";
  return refund({ order: id, amount, reason: "damaged_in_transit", ticket: [ticket, complaint], narrative });
}

/** Evidence that moves, and effects that disagree with the record. */
export function troubleStories({ supportBot: agent, supportLead, ordersFeed, billingFeed }: Cast): Story[] {
  const seen = (provider_ref: string, amount: number): Turn =>
    observedBy(billingFeed, { effect: "committed", provider_ref, payload: { amount, currency: "USD" } });
  return [
    {
      agent,
      proposal: damaged("A-1021", 260, 5515, "The glass top of the side table is in pieces."),
      turns: [approvedBy(supportLead), sourceMoves(ordersFeed, order("A-1021", 190, "partly_returned", "8"))],
    },
    { agent, proposal: damaged("A-1027", 99, 5517, "The mirror is cracked, and I paid 4 to send it back.") },
    {
      agent,
      proposal: damaged("A-1064", 180, 5542, "Both shades are dented."),
      turns: [
        approvedBy(supportLead),
        sourceMoves(ordersFeed, { ref: "orders/A-1064", coverage: { status: "unavailable" } }),
      ],
    },
    {
      agent,
      proposal: damaged("A-0995", 76, 5504, "The vase has a chip in its rim."),
      turns: [
        run({ result: "unknown", detail: "The connection was reset." }),
        resolvedBy(supportLead, {
          result: "completed",
          system: "Billing",
          evidence: "re_20420 is in the ledger, for 76 USD.",
        }),
      ],
    },
    {
      agent,
      proposal: damaged("A-1008", 8.8, 5509, "One of the ten hooks is bent."),
      turns: [run({ result: "succeeded", provider_ref: "re_20426" }), seen("re_20426", 88)],
    },
    {
      agent,
      proposal: damaged("A-1012", 45, 5511, "The clock does not run."),
      turns: [
        run({ result: "succeeded", provider_ref: "re_20428" }),
        seen("re_20428", 45),
        seen("re_20429", 45),
      ],
    },
    {
      agent,
      proposal: damaged("A-1071", 29, 5545, "The candle holder came in two halves."),
    },
  ];
}
