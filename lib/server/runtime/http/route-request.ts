import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { LIMITS } from "@/lib/contracts/limits";
import { CLIENT_ADDRESS_HEADER, clientAddress } from "./client-address";
import { sendProblem } from "./send-problem";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Routing {
  api: Handler;
  pages: Handler;
  proxyHops: number;
  log: Logger;
}

/** Where Prometheus looks by default. */
export const METRICS_PATH = "/metrics";

const API_PATH = new RegExp(`^(?:${API_PREFIX}|${METRICS_PATH})(?:[/?]|$)`);

/** Next reads a whole body into memory, so it gets only those that state a length within the limit. */
function hasBoundedBody({ headers }: IncomingMessage): boolean {
  return (
    headers["transfer-encoding"] === undefined && Number(headers["content-length"] ?? 0) <= LIMITS.bodyBytes
  );
}

/** Hands /api/v1 and the metrics to the API, and everything else to the pages. */
export function routeRequest({ api, pages, proxyHops, log }: Routing): RequestListener {
  const servePage: Handler = async (request, response) => {
    if (!hasBoundedBody(request)) {
      sendProblem(response, "too-large", "A body sent to a page needs a Content-Length of at most 1 MiB.");
      return;
    }
    const { headers, socket } = request;
    const forwardedFor = String(headers["x-forwarded-for"] ?? "");
    headers[CLIENT_ADDRESS_HEADER] = clientAddress(socket.remoteAddress ?? "", forwardedFor, proxyHops);
    await pages(request, response);
  };

  return (request, response) => {
    const serve = API_PATH.test(request.url ?? "") ? api : servePage;
    serve(request, response).catch((err: unknown) => {
      // Without the address, which may hold the token of a set-up or invitation link.
      log.error({ err }, "A request failed");
      if (response.headersSent) response.destroy();
      else sendProblem(response, "internal-error", "The server's log has the cause.");
    });
  };
}
