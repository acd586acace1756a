// The network between the clients and the servers. It writes down every exchange, and loses and repeats some.
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { toHttpRequest, type HttpRequest } from "@/lib/contracts/http-request";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";
import { now, type Ledger, type Order, type Reply } from "../ledger";
import type { Mischief } from "../plan";
import { WAIT_MS } from "../rules";
import { PATIENCE_MS } from "../wait-until";

export type Caller = "agent" | "observer" | "auditor" | "person";

export interface Access {
  ports: number[];
  headers: Record<Caller, Record<string, string>>;
}

export interface Call<Name extends RouteName> {
  by: Caller;
  route: Name;
  input: RequestOf<Name>;
  order: Order;
  /** Where to try first. */
  server?: number;
  mischief?: Mischief;
}

export interface Wire {
  /** One try. Gives the body of a success. */
  once<Name extends RouteName>(call: Call<Name>): Promise<ReplyOf<Name> | undefined>;
  /** Goes from server to server until one accepts or refuses. */
  insist<Name extends RouteName>(call: Call<Name>): Promise<ReplyOf<Name> | undefined>;
}

const TIMEOUT_MS = WAIT_MS + 25_000;
const MAX_PAUSE_MS = 400;

interface Answer {
  reply: Reply;
  text?: string;
}

const agent = new Agent({ keepAlive: true });

function transmit(port: number | undefined, { body, ...head }: HttpRequest, drop: boolean): Promise<Answer> {
  return new Promise((resolve) => {
    const lose = (code: string | undefined): void => {
      resolve({ reply: { status: 0, code } });
      sent.destroy();
    };
    const sent = request({ ...head, agent, host: "127.0.0.1", port, timeout: TIMEOUT_MS }, (reply) => {
      if (drop) return lose("dropped");
      let text = "";
      reply.setEncoding("utf8").on("data", (chunk: string) => (text += chunk));
      reply.on("error", () => lose("broken"));
      reply.on("end", () => resolve({ reply: { status: Number(reply.statusCode) }, text }));
    });
    sent.on("timeout", () => lose("timed-out"));
    sent.on("error", (error: NodeJS.ErrnoException) => lose(error.code)).end(body);
  });
}

export function openWire({ ports, headers }: Access, ledger: Ledger): Wire {
  let exchanges = 0;
  let turn = 0;

  async function exchange<Name extends RouteName>(
    { by, route, input, order }: Call<Name>,
    place: number,
    mischief?: Mischief,
  ): Promise<{ isFinal: boolean; value: ReplyOf<Name> | undefined }> {
    const [server, exchange] = [place % ports.length, String(++exchanges)];
    const http = toHttpRequest(route, input);
    Object.assign(http.headers, headers[by]);

    ledger({ type: "sent", exchange, at: now(), server, order, repeat: mischief === "repeat" || undefined });
    const { reply, text } = await transmit(ports[server], http, mischief === "drop-reply");
    const at = now();
    const body = text === undefined ? undefined : JSON.parse(text);
    const succeeded = reply.status > 0 && reply.status < 300;
    const { code = reply.code, id, status: state, revision, replayed, digest } = body ?? {};
    const said = succeeded ? { id, state, revision, replayed, digest } : { code };
    ledger({ type: "ended", exchange, at, reply: { ...reply, ...said } });
    return { isFinal: reply.status > 0 && reply.status < 500, value: succeeded ? body : undefined };
  }

  return {
    once: async (call) => (await exchange(call, call.server ?? turn++)).value,
    async insist(call) {
      const deadline = now() + PATIENCE_MS;
      const first = call.server ?? turn++;
      if (call.mischief === "drop-reply") await exchange(call, first + 1, call.mischief);
      for (let tries = 0; now() < deadline; tries++) {
        const repeats = tries === 0 && call.mischief === "repeat";
        const [{ isFinal, value }] = await Promise.all([
          exchange(call, first + tries),
          repeats && exchange(call, first + 1, call.mischief),
        ]);
        if (isFinal) return value;
        await sleep(Math.min(tries * 50, MAX_PAUSE_MS));
      }
      throw new Error(`No server answered ${call.route} in ${PATIENCE_MS / 1000} s.`);
    },
  };
}
