import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@/lib/contracts/limits";
import { errorCode, errorMessage, StartupError } from "../startup-error";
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
const DRAIN_MS = 5000;

export interface HttpServer {
  server: Server;
  /** Until this is called, every request is answered 503. */
  open(handler: RequestListener): void;
  /** Takes no more requests, and closes once those in hand are answered or have had their time. */
  close(): Promise<void>;
}

function unavailable(detail: string): RequestListener {
  return (_request, response) => {
    response.setHeader("retry-after", "1").setHeader("connection", "close");
    sendProblem(response, "unavailable", detail);
  };
}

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
  let inHand = 0;
  const answered = (): void => void (inHand -= 1);
  const server = createServer(TIMEOUTS, (request, response) => {
    inHand += 1;
    response.on("close", answered);
    limitSmallBody(request);
    handler(request, response);
  });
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
    async close() {
      handler = unavailable("Obligo is stopping. Try again in a moment.");
      server.close();
      const deadline = Date.now() + DRAIN_MS;
      while (inHand > 0 && Date.now() < deadline) await sleep(20);
      server.closeAllConnections();
    },
  };
}
