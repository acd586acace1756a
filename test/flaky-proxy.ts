import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Exchange {
  /** Passes the request on, and its reply back. */
  pass: () => Promise<void>;
  /** Passes the request on, and cuts the connection in place of the reply, once `meanwhile` has run. */
  loseReply: (meanwhile?: () => unknown) => Promise<void>;
  answer: (status: number, headers?: Record<string, string>, body?: string) => void;
}

/** Stands between a client and a server on loopback, so that a test decides what happens to a request. */
export async function startFlakyProxy(serverUrl: string | (() => string)) {
  const rules: { pattern: RegExp; times: number; handle: (exchange: Exchange) => unknown }[] = [];
  /** Such as "POST /api/v1/actions". */
  const seen: string[] = [];

  async function receive(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url, headers } = incoming;
    const body = await buffer(incoming);
    const forward = async () => {
      const upstream = typeof serverUrl === "string" ? serverUrl : serverUrl();
      const sent = request(`${upstream}${url}`, { method, headers, agent: false }).end(body);
      const [reply] = (await once(sent, "response")) as [IncomingMessage];
      return { status: reply.statusCode ?? 502, body: await buffer(reply) };
    };
    const exchange: Exchange = {
      pass: async () => {
        const reply = await forward();
        outgoing.writeHead(reply.status).end(reply.body);
      },
      loseReply: async (meanwhile) => {
        await forward();
        await meanwhile?.();
        outgoing.destroy();
      },
      answer: (status, replyHeaders, text) => void outgoing.writeHead(status, replyHeaders).end(text),
    };

    const line = `${method} ${url}`;
    seen.push(line);
    const rule = rules.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (!rule) return exchange.pass().catch(() => outgoing.destroy());
    rule.times--;
    return rule.handle(exchange);
  }

  const server = createServer((incoming, outgoing) => void receive(incoming, outgoing)).listen(
    0,
    "127.0.0.1",
  );
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    count: (pattern: RegExp) => seen.filter((line) => pattern.test(line)).length,
    /** Hands the next `times` requests that match to `handle`. */
    on: (pattern: RegExp, handle: (exchange: Exchange) => unknown, times = 1) =>
      void rules.push({ pattern, times, handle }),
    stop: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
