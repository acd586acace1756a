// Runs a billing service, its observer and an agent against your Obligo.
import { randomInt } from "node:crypto";
import { setMaxListeners } from "node:events";
import { parseArgs } from "node:util";
import { createPermitVerifier } from "obligo/sdk";
import { createAgent } from "./agent.mjs";
import { createBillingClient } from "./billing-client.mjs";
import { startBilling } from "./billing.mjs";
import { createShopObserver } from "./observer.mjs";
import { FAULTS, ordinary } from "./scenes.mjs";
import { setUp } from "./set-up.mjs";

const USAGE = `Usage: node examples/shop/run.mjs [--lose-ack] [--drop] [--change-order] [--bypass]
         [--permits] [--stall SECONDS] [--account ID]
It replaces the whole config of the account, by default shop-example. See examples/shop/README.md.`;

function readFlags() {
  const switches = [...Object.keys(FAULTS), "permits", "help"].map((name) => [name, { type: "boolean" }]);
  const { values } = parseArgs({
    options: {
      ...Object.fromEntries(switches),
      stall: { type: "string", default: "60" },
      account: { type: "string", default: "shop-example" },
    },
  });
  if (!/^[1-9]\d{0,4}$/.test(values.stall))
    throw new Error("--stall must be whole seconds, from 1 to 99999.");
  return { ...values, stall: Number(values.stall) };
}

function playScenes(flags, stage) {
  const chosen = Object.entries(FAULTS).filter(([name]) => flags[name]);
  return Promise.all(
    (chosen.length > 0 ? chosen : [["ordinary", ordinary]]).map(([name, play]) => {
      // Obligo remembers the orders of earlier runs, and billing does not.
      const order = `A-${randomInt(1e6, 1e7)}`;
      return play({ ...stage, order, say: (text) => console.log(`[${name} ${order}] ${text}`) });
    }),
  );
}

function printLedger({ booked }) {
  console.log(`\nBilling's ledger${booked.length > 0 ? ":" : " is empty."}`);
  for (const { id, order, amount, currency, reference, staff } of booked) {
    console.log(
      `  ${id}  ${order}  ${amount} ${currency}  ${reference || (staff ? "by hand" : "no action")}`,
    );
  }
}

async function main() {
  const flags = readFlags();
  if (flags.help) return console.log(USAGE);
  const url = new URL(process.env.OBLIGO_URL || "http://127.0.0.1:4280").origin;
  const obligo = await setUp(url, flags.account);

  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(20, signal);
  process.once("SIGINT", () => stopping.abort(new Error("Stopped.")));

  const stallMs = flags.stall * 1000;
  const verifyPermit = flags.permits && createPermitVerifier({ url, account: flags.account });
  const service = await startBilling({ verifyPermit, stallMs });
  const billing = createBillingClient(service.url);
  const observer = createShopObserver({ client: obligo.observer, billing, lagMs: stallMs });
  const refundOrder = createAgent({ client: obligo.agent, billing, signal });

  const observing = observer.run(signal);
  try {
    const deskUrl = `${url}/operations?account=${flags.account}`;
    const stage = {
      service,
      billing,
      refundOrder,
      client: obligo.agent,
      deskUrl,
      stall: flags.stall,
      signal,
    };
    await Promise.race([observing, playScenes(flags, stage).then(service.ledger.caughtUp)]);
    signal.throwIfAborted();
    await observer.recordNewEntries();
  } finally {
    stopping.abort();
    await Promise.allSettled([observing]);
    service.stop();
    printLedger(service.ledger);
    await obligo.revokeKeys();
  }
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
