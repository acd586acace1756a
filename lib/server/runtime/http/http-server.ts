import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { LIMITS } from "@/lib/contracts/limits";
import { errorCode, errorMessage, StartupError } from "../startup-error";
import { acceptingFirst } from "./accept-first";
import { sendProblem } from "./send-problem";

const TIMEOUTS = {
  // Longer than a proxy's usual 60 s of idleness, so that the proxy closes first and loses no request.
  keepAliveTimeout: LIMITS.waitMs + 15_000,
  // These two bound the arrival of a request. Nothing bounds its answer, which may be a long-poll's.
  headersTimeout: 20_000,
  requestTimeout: 3_600_000,
};
/** Only a file needs the whole `requestTimeout`. */
const SMALL_BODY_MS = 60_000;
/** After a restart, every waiting agent connects at once. */
const BACKLOG = 4096;
/** Within the 30 seconds that service managers commonly allow. */
const DRAIN_MS = 20_000;
const HEALTH_PATH = new RegExp(`^${API_PREFIX}/health(?:\\?|$)`);

export interface HttpServer {
  server: Server;
  /** Until this is called, every request is answered 503. */
  open(handler: RequestListener): void;
  /** From now on health answers 503, and each connection closes after its next answer. All else is still served. */
  turnUnready(): void;
  /** Takes no more requests, and closes once those in hand are answered or have had their time. Gives how many were not. */
  close(): Promise<number>;
}

function unavailable(detail: string): RequestListener {
  return (_request, response) => {
    response.setHeader("retry-after", "1").setHeader("connection", "close");
    sendProblem(response, "unavailable", detail);
  };
}

const STOPPING = unavailable("Obligo is stopping. Try again in a moment.");

function limitSmallBody(request: IncomingMessage): void {
  const declared = Number(request.headers["content-length"]);
  if (!(declared > 0 && declared <= LIMITS.bodyBytes)) return;
  const timer = setTimeout(() => request.complete || request.socket.destroy(), SMALL_BODY_MS).unref();
  request.once("close", () => clearTimeout(timer));
}

function explainListenError(error: unknown, host: string, port: number): string {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return `Port ${port} on ${host} is in use, perhaps by another Obligo. Stop that, or set PORT to another.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
    default:
      return `Cannot listen on ${host} (${errorMessage(error)}). Set HOST to an address of this machine.`;
  }
}

export async function listen(host: string, port: number): Promise<HttpServer> {
  let handler = unavailable("Obligo is starting. Try again in a moment.");
  let unready = false;
  const inHand = new Set<ServerResponse>();
  function answered(this: ServerResponse): void {
    inHand.delete(this);
  }
  const server = createServer(TIMEOUTS);
  const whenAccepted = acceptingFirst(server);
  server.on("request", (request, response) => {
    inHand.add(response.on("close", answered));
    limitSmallBody(request);
    if (unready) response.shouldKeepAlive = false;
    const serve = unready && HEALTH_PATH.test(request.url ?? "") ? STOPPING : handler;
    whenAccepted(() => response.destroyed || serve(request, response));
  });

  function turnUnready(): void {
    unready = true;
    // Or a client would send its next request on a connection that is about to be cut.
    for (const response of inHand) response.shouldKeepAlive = false;
  }

  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), "listening");
  } catch (cause) {
    throw new StartupError(explainListenError(cause, host, port), { cause });
  }
  return {
    server,
    open(ready) {
      handler = ready;
    },
    turnUnready,
    async close() {
      turnUnready();
      handler = STOPPING;
      server.close();
      const deadline = Date.now() + DRAIN_MS;
      while (inHand.size > 0 && Date.now() < deadline) await sleep(20);
      const unanswered = inHand.size;
      inHand.clear();
      server.closeAllConnections();
      return unanswered;
    },
  };
}
