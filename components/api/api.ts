import { toHttpRequest } from "@/lib/contracts/http-request";
import type { Problem } from "@/lib/contracts/problem";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";

const TIMEOUT_MS = 30_000;
/** These read whole files, judge many traces, play a whole study or fill an account, before they answer. */
const COMPUTING: RouteName[] = [
  "GET /files/{digest}",
  "POST /definitions/trials",
  "POST /reports/{id}/rechecks",
  "POST /cohorts/{id}/previews",
  "GET /study",
  "POST /accounts/sample",
];

export const NO_ANSWER = refuse("unavailable", "Obligo did not answer. Check your connection and try again.");

function isProblem(body: unknown): body is Problem {
  return typeof body === "object" && body !== null && "code" in body && "detail" in body;
}

function goToSignIn(): void {
  if (location.pathname === "/sign-in") return;
  location.assign(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
}

/** Reads a reply that is not a success. */
export function toRefused(status: number, body: unknown): Refused {
  if (!isProblem(body)) return refuse("unavailable", `The server answered ${status}. Try again.`);
  if (body.code === "unauthenticated") goToSignIn();
  return refuse(body.code, body.detail, { errors: body.errors });
}

/** Calls a route as the signed-in person. It never throws: a lost connection is the refusal `unavailable`. */
export async function api<Name extends RouteName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Result<ReplyOf<Name>>> {
  const { path, ...init } = toHttpRequest(name, request);
  try {
    const response = await fetch(path, {
      ...init,
      cache: "no-store",
      signal: AbortSignal.timeout(COMPUTING.includes(name) ? REPORT_LIMITS.computeMs : TIMEOUT_MS),
    });
    // The server's handlers are typed from the same route table, so the reply is not parsed again.
    if (response.ok) return ok((await response.json()) as ReplyOf<Name>);
    return toRefused(response.status, await response.json().catch(() => null));
  } catch {
    return NO_ANSWER;
  }
}
