import { once } from "node:events";
import { type IncomingMessage, request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { durationMs } from "@/lib/contracts/duration";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { LIMITS } from "@/lib/contracts/limits";
import { namesAnotherAddress } from "./confine";
import { bodyOf, pathOf, type Request } from "./make-request";
import type { Scene } from "./scene";

export interface Reply {
  status: number;
  type: string;
  text: string;
}

/** Node itself turns away a longer one, with 431. */
const LONGEST_PATH = 12_000;
const FEW_EPISODES = 9;

/** Requests that are valid, and are meant to take long. */
function isSlow({ operation, suffix }: Request, path: string): boolean {
  const query = new URLSearchParams(path.split("?")[1]);
  const waitMs = durationMs(query.get("wait") ?? "");
  const episodes = Number(query.get("episodes") ?? LIMITS.studyEpisodes);
  if (operation.name === "POST /accounts/sample") return !suffix?.includes("limit");
  if (operation.name === "GET /study") return episodes > FEW_EPISODES && episodes <= LIMITS.studyEpisodes;
  return waitMs > 10 && waitMs <= LIMITS.waitMs;
}

/** The only way by which generated requests leave. Undefined if this one must not. Not `fetch`, which mends what is broken. */
export async function send({ url, receiver }: Scene, request: Request): Promise<Reply | undefined> {
  const [path, body] = [pathOf(request), bodyOf(request)];
  if (namesAnotherAddress(body, receiver) || isSlow(request, path) || path.length > LONGEST_PATH)
    return undefined;
  const [method] = request.operation.name.split(" ");
  // A server may close a connection whose body it has not read.
  const headers = { ...request.headers, ...((body?.length ?? 0) > 60_000 && { connection: "close" }) };
  const sent = httpRequest(url, { method, path: API_PREFIX + path, headers }).end(body);
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  sent.on("error", () => undefined);
  const [type = ""] = reply.headers["content-type"]?.split(";") ?? [];
  return { status: reply.statusCode ?? 0, type, text: await text(reply) };
}
