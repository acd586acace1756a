export const SAMPLE_CONFIG = `# A shop that sells lamps and furniture. Change anything: this account is only a sample.
default: review

operations:
  refund.create:
    summary: "Refund {payload.amount} {payload.currency} on order {payload.order}"
    risk: high
    payload:
      type: object
      required: [order, amount, currency, method]
      properties:
        order: { type: string }
        amount: { type: number, exclusiveMinimum: 0, multipleOf: 0.01 }
        currency: { enum: [USD, EUR] }
        method: { type: string }
    target: '"order:" + payload.order'
    evidence:
      min_refs: 1
      refs: { order: '"orders/" + payload.order' }
    checks:
      - { id: within-total, expr: payload.amount <= facts.order.total, waivable: true }
    twins: { key: "[payload.order, payload.reason]", window: 24h }
    completion: observed
    expires_in: 7d
    approval_ttl: 24h
  order.change_address:
    summary: "Send order {payload.order} to {payload.address.city} instead"
    target: '"order:" + payload.order'
    evidence:
      refs: { order: '"orders/" + payload.order' }
    checks:
      - { id: not-shipped, expr: facts.order.state == "paid" }
      - { id: deliverable, verifier: address-service, depends_on: [not-shipped], waivable: true }
    expires_in: 8d
  order.cancel:
    summary: "Cancel order {payload.order}"
    target: '"order:" + payload.order'
    expires_in: 10d
    approval_ttl: 7d
  email.send:
    summary: "Email {payload.audience}: {payload.subject}"
    expires_in: 14d
  price.update:
    summary: "Change the price of {payload.sku} from {payload.from} to {payload.to}"
    risk: low
    target: '"product:" + payload.sku'
    expires_in: 30d
  stock.hold:
    summary: "Hold {payload.quantity} of {payload.sku} during checkout"
    risk: low
    expires_in: 50ms

rules:
  - { id: refunds, operation: refund.create, effect: allow }
  - id: over-100
    operation: refund.create
    when: payload.amount > 100
    effect: review
    reason: Above 100
  - id: over-1000
    operation: "refund.*"
    when: payload.amount > 1000
    effect: review
    approvals: 2
    group: finance
    separate_duties: true
    reason: Above 1,000, so finance decides
  - id: no-gift-cards
    operation: refund.create
    when: payload.method.startsWith("gift_")
    effect: deny
    reason: Gift cards are not refundable.
  - { id: new-address, operation: order.change_address, effect: review, reason: A new delivery address }
  - { id: one-customer, operation: email.send, when: size(payload.to) == 1, effect: allow }
  - id: many-customers
    operation: email.send
    when: size(payload.to) > 1
    effect: review
    reason: More than one recipient
  - { id: prices, operation: price.update, effect: allow }
  - id: large-price-change
    operation: price.update
    when: payload.to < payload.from * 0.9 || payload.to > payload.from * 1.1
    effect: review
    reason: More than 10% either way

allowances:
  - { id: daily, operation: refund.create, amount: payload.amount, by: payload.currency, limit: 5000, per: 24h }
`;
