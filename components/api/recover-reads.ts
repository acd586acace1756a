import type { Query, QueryClient } from "@tanstack/react-query";
import type { ProblemCode } from "@/lib/contracts/problem";
import { api } from "./api";
import { ApiError } from "./api-error";

const RECOVER_MS = 3000;
const TRANSIENT: ProblemCode[] = ["unavailable", "rate-limited", "internal-error"];

function mayRecover({ state: { error } }: Query): boolean {
  return error instanceof ApiError && TRANSIENT.includes(error.code);
}

/**
 * Repeats the failed reads that are on screen, until the returned function is called. It first asks whether the
 * server is back, because a read that is repeated shows as loading, and the message would blink all through an outage.
 */
export function recoverReads(client: QueryClient): () => void {
  const failed = (): Query[] =>
    client.getQueryCache().findAll({ type: "active", fetchStatus: "idle", predicate: mayRecover });
  let asking = false;

  async function recover(): Promise<void> {
    if (asking || document.hidden || failed().length === 0) return;
    asking = true;
    const health = await api("GET /health", {});
    asking = false;
    if (health.ok) await Promise.allSettled(failed().map((query) => query.fetch()));
  }

  const timer = setInterval(() => void recover(), RECOVER_MS);
  return () => clearInterval(timer);
}
