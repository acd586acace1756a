operations:
  refund.create:
    summary: "Refund {payload.amount} {payload.currency} on {target}"
    target: '"order:" + payload.order'
    payload:
      type: object
      required: [order, amount, currency]
      additionalProperties: false
      properties:
        order: { type: string, minLength: 1 }
        amount: { type: number, exclusiveMinimum: 0 }
        currency: { enum: [USD] }

rules:
  - id: refunds
    operation: refund.create
    effect: allow

  # Every matching rule applies, and review beats allow.
  - id: over-100
    operation: refund.create
    when: payload.amount > 100
    effect: review
    reason: Refunds above $100 need approval.
