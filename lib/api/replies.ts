import { Readable } from "node:stream";
import { PROBLEMS, type Problem } from "@/lib/contracts/problem";
import type { Refusal } from "@/lib/contracts/result";
import type { Download } from "@/lib/contracts/routes/route";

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

/** Always an attachment of no known type, so that a browser never renders what somebody uploaded. */
export function downloadReply({ filename, bytes, chunks }: Download): Response {
  const name = encodeURIComponent(filename.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply(Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream, 200, {
    "content-type": "application/octet-stream",
    "content-length": String(bytes),
    "content-disposition": `attachment; filename*=UTF-8''${name}`,
  });
}

export function problemReply({ code, detail, errors, retryAfterSeconds }: Refusal): Response {
  const { status, title } = PROBLEMS[code];
  const problem: Problem = { type: `urn:obligo:problem:${code}`, title, status, code, detail, errors };
  return reply(JSON.stringify(problem), status, {
    "content-type": "application/problem+json",
    ...(code === "unauthenticated" && { "www-authenticate": "Bearer" }),
    ...((status === 429 || status === 503) && { "retry-after": String(retryAfterSeconds ?? 1) }),
  });
}
