import type { Context } from "hono";
import { Readable } from "node:stream";
import { PROBLEMS, type Problem } from "@/lib/contracts/problem";
import type { Refusal, Result } from "@/lib/contracts/result";
import { OtlpReceipt, type OtlpStatus } from "@/lib/contracts/routes/otlp-routes";
import type { Download } from "@/lib/contracts/routes/route";
import type { Scrape } from "@/lib/server/operations/metrics";
import { encodeProtobuf } from "@/lib/server/otlp/protobuf";
import { encodingOf, OTLP_TYPES, packingOf } from "./otlp-packing";

function reply(body: BodyInit, status: number, headers: Record<string, string>): Response {
  return new Response(body, {
    status,
    headers: {
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      ...headers,
    },
  });
}

export function jsonReply(body: unknown, status: 200 | 201): Response {
  return reply(JSON.stringify(body), status, { "content-type": "application/json" });
}

export function scrapeReply({ contentType, text }: Scrape): Response {
  return reply(text, 200, { "content-type": contentType });
}

async function* untilBroken(
  chunks: Download["chunks"],
  onBreak: (error: unknown) => void,
): Download["chunks"] {
  try {
    yield* chunks;
  } catch (error) {
    onBreak(error);
  }
}

/** Always an attachment of no known type, so that a browser never renders what somebody uploaded. */
export function downloadReply(
  { filename, bytes, chunks }: Download,
  onBreak: (error: unknown) => void,
): Response {
  const name = encodeURIComponent(filename.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const body = Readable.from(untilBroken(chunks, onBreak), { objectMode: false });
  return reply(Readable.toWeb(body) as ReadableStream, 200, {
    "content-type": "application/octet-stream",
    ...(bytes !== undefined && { "content-length": String(bytes) }),
    "content-disposition": `attachment; filename*=UTF-8''${name}`,
  });
}

function adviceFor({ code, retryAfterSeconds = 1 }: Refusal): Record<string, string> {
  const { status } = PROBLEMS[code];
  return {
    ...(code === "unauthenticated" && { "www-authenticate": "Bearer" }),
    ...((status === 429 || status === 503) && { "retry-after": String(retryAfterSeconds) }),
  };
}

export function problemReply(refusal: Refusal): Response {
  const { code, detail, errors } = refusal;
  const { status, title } = PROBLEMS[code];
  const problem: Problem = { type: `urn:obligo:problem:${code}`, title, status, code, detail, errors };
  return reply(JSON.stringify(problem), status, {
    "content-type": "application/problem+json",
    ...adviceFor(refusal),
  });
}

/** In the encoding of the request. OTLP has 400 for bad data, and exporters try again only after 429, 502, 503 and 504. */
export function otlpReply(c: Context, result: Result<unknown>): Response {
  const encoding = encodingOf(c) ?? "json";
  const send = (body: OtlpReceipt | OtlpStatus, status: number, headers = {}): Response =>
    reply(encoding === "json" ? JSON.stringify(body) : encodeProtobuf(body), status, {
      "content-type": OTLP_TYPES[encoding],
      ...headers,
    });
  if (result.ok) return send(OtlpReceipt.parse(result.value), 200);
  const { code, detail } = result.refusal;
  const status = code === "invalid-request" ? (packingOf(c).ok ? 400 : 415) : PROBLEMS[code].status;
  return send({ message: detail }, status, adviceFor(result.refusal));
}
