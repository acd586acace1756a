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

    # Every refund rests on its order, as billing showed it within the last 15 minutes.
    evidence:
      refs: { order: '"orders/" + payload.order' }
      max_age: 15m
    checks:
      - id: within-total
        expr: payload.amount <= facts.order.total
      - id: no-dispute
        verifier: billing # The name of the observer's key.
        depends_on: [within-total]
        waivable: true

    # A second refund of one order waits while the first is in doubt, and then needs a waiver.
    twins: { key: target, window: 24h }

    # The agent's word completes nothing: the refund must show in the ledger.
    completion: observed
    settle_within: 10s # Short, so that you need not wait. The default is 10m.

rules:
  - id: refunds
    operation: refund.create
    effect: allow
  - id: over-100
    operation: refund.create
    when: payload.amount > 100
    effect: review
    reason: Refunds above $100 need approval.

allowances:
  - id: daily
    operation: refund.create
    amount: payload.amount
    by: payload.currency
    limit: 5000
    per: 24h
