import { toHttpRequest } from "@/lib/contracts/http-request";
import type { Problem } from "@/lib/contracts/problem";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { ReplyOf, RequestOf, RouteName } from "@/lib/contracts/routes";

const TIMEOUT_MS = 30_000;

function isProblem(body: unknown): body is Problem {
  return typeof body === "object" && body !== null && "code" in body && "detail" in body;
}

function goToSignIn(): void {
  if (location.pathname === "/sign-in") return;
  location.assign(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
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
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // The server's handlers are typed from the same route table, so the reply is not parsed again.
    if (response.ok) return ok((await response.json()) as ReplyOf<Name>);

    const body: unknown = await response.json().catch(() => null);
    if (!isProblem(body)) return refuse("unavailable", `The server answered ${response.status}. Try again.`);
    if (body.code === "unauthenticated") goToSignIn();
    return refuse(body.code, body.detail, { errors: body.errors });
  } catch {
    return refuse("unavailable", "Obligo did not answer. Check your connection and try again.");
  }
}
