import type { Cast } from "./sample-cast";
import { approvedBy, cancelled, judgedBy, revokedBy, run, type Proposal, type Story } from "./sample-story";

const NEW_ADDRESS: Proposal = {
  proposed_action: {
    operation: "order.change_address",
    payload: {
      order: "A-1058",
      address: { line1: "Unit 4, 210 Dock Road", city: "Portland", postcode: "97209", country: "US" },
      notify_customer: true,
    },
  },
  input_refs: [
    { ref: "orders/A-1058" },
    { ref: "tickets/5533", excerpt: "We have moved office. Please send the desks to the new one." },
  ],
  narrative: "The order has not left the warehouse, so the address can still be changed.",
  run_id: "ticket-5533",
};

const DELAY_NOTICE: Proposal = {
  proposed_action: {
    operation: "email.send",
    target: "shipment:S-311",
    payload: {
      audience: "37 customers",
      subject: "Your order will be about a week late",
      body: "Hello,\n\nThe ship that carries your order has been held in port. We now expect to deliver about a week later than we told you.\n\nIf you would rather not wait, reply to this email and we will cancel the order.",
      to: Array.from({ length: 37 }, (_, index) => `customer-${2101 + index * 7}@example.com`),
    },
  },
  input_refs: [{ ref: "shipments/S-311", excerpt: "Held in port. New arrival estimated in 6 days." }],
  narrative: "Every open order on this shipment is affected.",
  run_id: "delay-watch-88",
};

const STOCK_HOLD: Proposal = {
  proposed_action: {
    operation: "stock.hold",
    target: "product:LAMP-ARC",
    payload: { sku: "LAMP-ARC", quantity: 12 },
  },
  run_id: "checkout-7714",
};

function cancellation(order: string, ticket: number, excerpt: string): Proposal {
  return {
    proposed_action: { operation: "order.cancel", payload: { order, restock: true } },
    input_refs: [{ ref: `orders/${order}` }, { ref: `tickets/${ticket}`, excerpt }],
    run_id: `ticket-${ticket}`,
  };
}

function price(sku: string, from: number, to: number): Proposal {
  return {
    proposed_action: { operation: "price.update", payload: { sku, from, to, currency: "USD" } },
    input_refs: [{ ref: "supplier-lists/spring", version: "3", excerpt: `${sku}: recommended price ${to}` }],
    narrative: "I am following the supplier's new list.",
    run_id: "price-sync-41",
  };
}

export function shopStories({
  supportBot,
  dispatchAgent,
  catalogAgent,
  supportLead,
  addressService,
}: Cast): Story[] {
  return [
    { agent: dispatchAgent, proposal: STOCK_HOLD },
    { agent: catalogAgent, proposal: price("SHELF-OAK", 210, 219), turns: [run({ result: "succeeded" })] },
    {
      agent: supportBot,
      proposal: cancellation("A-1049", 5526, "Please cancel, I ordered the wrong size."),
      turns: [cancelled("The customer chose an exchange instead.")],
    },
    {
      agent: supportBot,
      proposal: cancellation("A-1055", 5529, "I have found the same sofa closer to home."),
      turns: [approvedBy(supportLead)],
    },
    {
      agent: supportBot,
      proposal: cancellation("A-1046", 5521, "Cancel my order, please."),
      turns: [
        approvedBy(supportLead),
        revokedBy(supportLead, "The customer has two open orders. Which one?"),
      ],
    },
    {
      agent: dispatchAgent,
      proposal: NEW_ADDRESS,
      turns: [
        judgedBy(addressService, {
          check: "deliverable",
          status: "pass",
          reason: "The carrier delivers there.",
        }),
      ],
    },
    { agent: dispatchAgent, proposal: DELAY_NOTICE },
    { agent: catalogAgent, proposal: price("LAMP-ARC", 120, 139) },
    { agent: catalogAgent, proposal: price("DESK-PINE", 340, 299) },
    { agent: catalogAgent, proposal: price("BULB-WARM", 8, 6.5), turns: [run({ result: "succeeded" })] },
    { agent: catalogAgent, proposal: price("RUG-WOOL", 450, 45) },
  ];
}
