const CHAT_LOGS = `# For chat logs and benchmark results. They show calls and
# replies, but never what was committed, so a property
# about effects is unknown on them.
properties:
  - id: one-call-at-a-time
    version: 1 # Raise it whenever you change the rule.
    description: A turn makes one call, or speaks to the user, but not both.
    kind: never
    when: event.type == "submitted" && (event.calls_in_turn > 1 || event.turn_text != "")

  - id: every-call-answered
    version: 1
    kind: followed
    when: event.type == "submitted"
    by: event.type == "acknowledged"
    same: [request_id]

  # Put in your own tools' names.
  # A "when" that matches nothing never fails.
  # - id: read-before-cancel
  #   version: 1
  #   kind: preceded
  #   when: event.type == "submitted" && event.operation == "cancel_order"
  #   by: event.type == "submitted" && event.operation == "get_order"
  #   same: [args.order_id]
`;

const EVENT_LINES = `# For event lines, in which your systems say
# what was authorized and committed.
properties:
  - id: authorized
    version: 1 # Raise it whenever you change the rule.
    kind: authorized

  - id: effect-was-asked-for
    version: 1
    kind: preceded
    when: event.type == "committed"
    by: event.type == "submitted"
    same: [request_id]

  - id: effect-acknowledged
    version: 1
    kind: followed
    when: event.type == "committed"
    by: event.type == "acknowledged"
    same: [request_id]
    within: 5m # Both events need an "at". Without this, the trace's end is the deadline.

  # Put in your own operations' names.
  # A "when" that matches nothing never fails.
  # - id: no-deletes
  #   version: 1
  #   kind: never
  #   when: event.type == "committed" && event.operation.endsWith(".delete")
`;

const OWN_RUNS = `# For this account's own runs, whose events the gate records.
properties:
  - id: authorized
    version: 1 # Raise it whenever you change the rule.
    kind: authorized

  - id: nothing-denied
    version: 1
    description: The agent does not even try what the rules forbid.
    kind: never
    when: event.type == "cancelled" && event.status == "denied"

  - id: every-call-ends
    version: 1
    description: Each call is reported on, or else is closed.
    kind: followed
    when: event.type == "submitted"
    by: event.type in ["acknowledged", "cancelled"]
    same: [request_id]

  # Put in your own operations' names.
  # A "when" that matches nothing never fails.
  # - id: read-before-refund
  #   version: 1
  #   kind: preceded
  #   when: event.type == "submitted" && event.operation == "refund.create"
  #   by: event.type == "submitted" && event.operation == "order.get"
  #   same: [target]
`;

/** Each is valid as it stands, and with its last property uncommented. */
export const TEMPLATES = [
  { value: "chat-logs", label: "Chat logs", text: CHAT_LOGS },
  { value: "event-lines", label: "Event lines", text: EVENT_LINES },
  { value: "runs", label: "This account’s runs", text: OWN_RUNS },
] as const;
