const LISTED_OPERATIONS = 50;

const EXAMPLE_OPERATION = `  # refund.create:
  #   summary: "Refund {payload.amount} on {target}"
  #   risk: high
  #   payload: { type: object, required: [amount] }`;

/** A first config that lets nothing through by itself, and lists the operations that agents have proposed. */
export function starterConfig(operations: readonly string[]): string {
  // An agent may put a * in a name, but the config cannot list such an operation.
  const listable = operations.filter((operation) => !operation.includes("*"));
  const listed = listable.slice(0, LISTED_OPERATIONS).map((operation) => {
    const name = /^[a-z]\w*[._]\w[\w.]*$/i.test(operation) ? operation : JSON.stringify(operation);
    return `  ${name}:\n    risk: medium`;
  });
  return `# When no rule matches: review, allow or deny.
default: review

# How each operation reads to a reviewer, and what its payload must be.
operations:
${[...listed, EXAMPLE_OPERATION].join("\n")}

# Every rule that matches applies. Deny beats review, and review beats allow.
rules:
  # - id: look-ups
  #   operation: ["get_*", "search_*"]
  #   effect: allow

  # - id: small-refunds
  #   operation: refund.create
  #   when: payload.amount <= 100
  #   effect: allow

  # - id: large-refunds
  #   operation: refund.create
  #   when: payload.amount > 1000
  #   effect: review
  #   approvals: 2
  #   reason: Large refunds need two people.
`;
}
