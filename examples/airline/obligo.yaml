# Rules for the tools of the tau-bench airline agent. See README.md in this folder.
default: review

operations:
  book_reservation:
    summary: "Book {payload.origin} to {payload.destination} on {payload.flights[0].date} in {payload.cabin} for {target}"
    target: '"user:" + payload.user_id'
    risk: medium
  cancel_reservation:
    summary: "Cancel {target}"
    target: '"reservation:" + payload.reservation_id'
    risk: high
  update_reservation_flights:
    summary: "Change {target} to {payload.cabin}, from {payload.flights[0].date}"
    target: '"reservation:" + payload.reservation_id'
    risk: medium
  update_reservation_baggages:
    summary: "Set bags to {payload.total_baggages} ({payload.nonfree_baggages} paid) on {target}"
    target: '"reservation:" + payload.reservation_id'
    risk: low
  update_reservation_passengers:
    summary: "Change the passengers on {target}"
    target: '"reservation:" + payload.reservation_id'
    risk: medium
  send_certificate:
    summary: "Send a ${payload.amount} certificate to {target}"
    target: '"user:" + payload.user_id'
    risk: high

rules:
  - id: look-ups
    operation: ["get_*", "search_*", "list_*", calculate, think]
    effect: allow
    reason: Changes nothing.

  - id: hand-over
    operation: transfer_to_human_agents
    effect: allow
    reason: Passes the customer to a person.

  - id: small-certificates
    operation: send_certificate
    when: payload.amount <= 100
    effect: allow
    reason: Certificates up to $100 need no approval.

  - id: large-certificates
    operation: send_certificate
    when: payload.amount > 100
    effect: review
    reason: Certificate above $100.

  - id: one-certificate
    operation: book_reservation
    when: payload.payment_methods.filter(method, method.payment_id.startsWith("certificate_")).size() > 1
    effect: deny
    reason: A booking may be paid with at most one certificate.

  - id: bookings
    operation: book_reservation
    effect: review
    reason: Charges the customer.

  - id: changes
    operation: "update_reservation_*"
    effect: review
    reason: Changes a paid booking.

  - id: cancellations
    operation: cancel_reservation
    effect: review
    reason: Refunds the fare and cannot be undone.
