import { isJsonObject, type JsonObject } from "../contracts/json";
import type { Problem } from "../contracts/problem";
import { ObligoError } from "./errors";

/** The body of a successful reply. Others' bodies are never quoted, since a proxy may echo the key. */
export function readReply(url: string, response: Response, text: string): JsonObject {
  const body = parseObject(text);
  if (response.ok && body) return body;

  const retryAfterMs = readRetryAfterMs(response.headers.get("retry-after"));
  if (isProblem(body)) throw new ObligoError(body.code, body.detail, { errors: body.errors, retryAfterMs });

  const { status } = response;
  if (status >= 500 || status === 408 || status === 429) {
    throw new ObligoError("unavailable", `${url} answered HTTP ${status}.`, { retryAfterMs });
  }
  const what = status >= 300 && status < 400 ? "a redirect" : "a reply that is not from Obligo's API";
  throw new ObligoError("bad-reply", `${url} answered HTTP ${status} with ${what}. Check OBLIGO_URL.`);
}

function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Codes are not checked against a list, so that an old client passes on those of a newer server. */
function isProblem(body: unknown): body is Problem {
  return isJsonObject(body) && typeof body.code === "string" && typeof body.detail === "string";
}

function readRetryAfterMs(header: string | null): number | undefined {
  if (header === null) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
