/** Every rule applies to refunds, so all twenty are evaluated for each proposal. Over 100, one person must approve. */
export const TWENTY_RULES = `
operations:
  refund.create:
    summary: "Refund {payload.amount} {payload.currency} on {target}"
    payload:
      type: object
      required: [order, amount, currency, reason]
      properties: {order: {type: string}, amount: {type: number}, currency: {type: string}, reason: {type: string}}
    target: '"order:" + payload.order'
    evidence: {min_refs: 1}
rules:
  - {id: refunds, operation: refund.create, effect: allow}
  - {id: over-100, operation: refund.create, when: payload.amount > 100, effect: review}
  - {id: over-1000, operation: "refund.*", when: payload.amount > 1000, effect: review, approvals: 2}
  - {id: over-5000, operation: "refund.*", when: payload.amount > 5000, effect: review, group: finance}
  - {id: over-50000, operation: "refund.*", when: payload.amount > 50000, effect: deny}
  - {id: not-positive, operation: refund.create, when: payload.amount <= 0, effect: deny}
  - {id: currencies, operation: refund.create, when: '!(payload.currency in ["USD", "EUR", "GBP"])', effect: deny}
  - {id: euros, operation: refund.create, when: 'payload.currency == "EUR" && payload.amount > 90', effect: review}
  - {id: pounds, operation: refund.create, when: 'payload.currency == "GBP" && payload.amount > 80', effect: review}
  - {id: goodwill, operation: refund.create, when: 'payload.reason == "goodwill"', effect: review}
  - {id: fraud, operation: refund.create, when: 'payload.reason.contains("fraud")', effect: review, group: risk}
  - {id: chargebacks, operation: refund.create, when: 'payload.reason.startsWith("chargeback")', effect: deny}
  - {id: no-reason, operation: refund.create, when: size(payload.reason) < 3, effect: review}
  - {id: other-account, operation: refund.create, when: has(payload.iban), effect: review, separate_duties: true}
  - {id: order-format, operation: refund.create, when: '!payload.order.matches("^[A-Z]-[0-9]+$")', effect: deny}
  - {id: wholesale, operation: refund.create, when: 'payload.order.startsWith("W-")', effect: review}
  - {id: no-gift-cards, when: 'target.startsWith("gift:")', effect: deny}
  - {id: no-test-orders, when: 'target.endsWith("-test")', effect: deny}
  - {id: trainees, when: 'actor.startsWith("trainee")', effect: review}
  - {id: retired-bots, when: 'actor in ["old-bot", "demo-bot"]', effect: deny}
`;
