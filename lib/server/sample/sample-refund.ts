import type { Proposal } from "./sample-story";

interface Refund {
  order: string;
  amount: number;
  reason: string;
  ticket: [number: number, text: string];
  narrative: string;
  method?: string;
}

export function refund({ order, amount, reason, ticket, narrative, method = "card_4421" }: Refund): Proposal {
  return {
    proposed_action: {
      operation: "refund.create",
      payload: { order, amount, currency: "USD", method, reason },
    },
    input_refs: [
      { ref: `orders/${order}`, version: "7" },
      { ref: `tickets/${ticket[0]}`, excerpt: ticket[1] },
    ],
    narrative,
    run_id: `ticket-${ticket[0]}`,
  };
}
