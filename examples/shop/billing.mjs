// A small billing service, on a loopback port. Of Obligo it knows at most how to verify a permit.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createLedger } from "./ledger.mjs";

const USUAL_LAG_MS = 500;

/** `verifyPermit` is optional. `stallMs` is the lag of a refund whose acknowledgment is lost. */
export async function startBilling({ verifyPermit, stallMs }) {
  const orders = new Map();
  const faults = new Map();
  const ledger = createLedger();

  async function refund(request) {
    const payload = await json(request);
    const { order, amount, currency } = payload;
    let reference = request.headers["idempotency-key"];
    if (verifyPermit) {
      const requested = { operation: "refund.create", target: `order:${order}`, payload };
      const permit = await verifyPermit(request.headers["obligo-permit"], requested);
      if (!permit.valid) return [403, { error: permit.message }];
      // A permit can be shown many times while it lasts. Keyed by its action, it pays once.
      reference = permit.actionId;
    }
    if (!orders.has(order)) return [404, { error: `There is no order ${order}.` }];

    const fault = faults.get(order);
    if (fault === "drop") return [202, { queued: true }];
    const lagMs = fault === "lose-ack" ? stallMs : USUAL_LAG_MS;
    const entry = ledger.book({ order, amount, currency, reference }, lagMs);
    if (fault === "lose-ack") request.socket.destroy();
    return [201, entry];
  }

  async function route(request) {
    const { pathname, searchParams } = new URL(request.url, "http://billing");
    if (request.method === "POST" && pathname === "/refunds") return refund(request);
    if (pathname === "/refunds") return [200, ledger.page(Number(searchParams.get("from")))];
    const order = orders.get(pathname.replace("/orders/", ""));
    return order ? [200, order] : [404, { error: `There is nothing at ${pathname}.` }];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await route(request).catch((error) => [500, { error: error.message }]);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    ledger,
    stop: () => server.close().closeAllConnections(),

    // What the shop's staff, or bad luck, can do to it.
    saveOrder(id, total) {
      const version = (orders.get(id)?.version ?? 6) + 1;
      orders.set(id, { id, version, total, currency: "USD", disputed: false });
    },
    refundByHand: (order, amount) =>
      ledger.book({ order, amount, currency: "USD", staff: true }, USUAL_LAG_MS),
    breakRefundsOf: (order, fault) => faults.set(order, fault),
  };
}
