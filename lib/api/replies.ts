import { PROBLEMS, type Problem } from "@/lib/contracts/problem";
import type { Refusal } from "@/lib/contracts/result";

function reply(body: unknown, status: number, headers: Record<string, string>): Response {
  return new Response(JSON.stringify(body), {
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
  return reply(body, status, { "content-type": "application/json" });
}

export function problemReply({ code, detail, errors, retryAfterSeconds }: Refusal): Response {
  const { status, title } = PROBLEMS[code];
  const problem: Problem = { type: `urn:obligo:problem:${code}`, title, status, code, detail, errors };
  return reply(problem, status, {
    "content-type": "application/problem+json",
    ...(code === "unauthenticated" && { "www-authenticate": "Bearer" }),
    ...((status === 429 || status === 503) && { "retry-after": String(retryAfterSeconds ?? 1) }),
  });
}
