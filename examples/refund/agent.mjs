// An agent that refunds an order. Its payment provider is a file with one line for each refund.
import { randomUUID } from "node:crypto";
import { appendFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { guard } from "obligo/sdk";

async function main() {
  const { values: flags } = parseArgs({
    options: {
      amount: { type: "string", default: "240" },
      order: { type: "string", default: "A-1042" },
      "request-id": { type: "string", default: `refund-${randomUUID()}` },
      ledger: { type: "string", default: "refunds.jsonl" },
    },
  });

  const refund = guard(
    "refund.create",
    // Runs at most once for a request id, with the payload as the reviewer approved it.
    async (payload, { idempotencyKey }) => {
      await appendFile(flags.ledger, `${JSON.stringify({ id: idempotencyKey, ...payload })}\n`);
      return payload;
    },
    { waitMs: Infinity, onWaiting: (action, url) => console.log(`Waiting for review: ${url}`) },
  );

  console.log(`Proposing a refund with request id ${flags["request-id"]}`);
  const result = await refund(
    { order: flags.order, amount: Number(flags.amount), currency: "USD" },
    {
      requestId: flags["request-id"],
      inputRefs: [
        {
          ref: `orders/${flags.order}`,
          version: "7",
          excerpt: `Espresso machine, paid ${flags.amount} USD by card. The carrier logged it as damaged in transit.`,
        },
      ],
      narrative: "The customer says that the machine arrived with a cracked boiler, and wants a full refund.",
    },
  );

  console.log(`${result.status}: ${result.message}`);
  if (result.status !== "completed") return 1;
  console.log(`Refunded ${result.value.amount} ${result.value.currency}; see ${flags.ledger}`);
  return 0;
}

process.exitCode = await main().catch((error) => {
  console.error(error.message);
  return 2;
});
