import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { afterPaint } from "@/components/api/after-paint";
import { apiQuery } from "@/components/api/use-api";
import { factsQuery } from "./bundle/source-facts";
import { relatedQuery } from "./bundle/use-related";
import { isStatement, STATEMENT_PANE } from "./open-case";
import type { Queue } from "./queue/use-queue";

/** Sooner than the cache forgets what is not on screen. */
const AGAIN_MS = 45_000;

async function readCase(client: QueryClient, id: string): Promise<unknown> {
  if (isStatement(id)) {
    const statement = apiQuery("GET /statements/{id}", { params: { id } });
    return Promise.all([client.query(STATEMENT_PANE.query), client.query(statement)]);
  }
  const bundle = await client.query(apiQuery("GET /actions/{id}", { params: { id } }));
  const [related, facts] = [relatedQuery(bundle), factsQuery(bundle)];
  return Promise.all([related.enabled && client.query(related), facts.enabled && client.query(facts)]);
}

/**
 * Keeps at hand all that a case shows, so that it opens whole in one frame. What was read ahead may be out of date by
 * then. That is safe, because a decision carries the binding of what was shown, and the server refuses any other.
 */
export function useReadAhead({ rows }: Queue, id: string | undefined): void {
  const client = useQueryClient();
  const changedAt = rows.find(({ item }) => item.id === id)?.item.updated_at;
  useEffect(() => {
    if (id === undefined) return;
    // A failure is shown when the case is opened, and fetched again.
    const read = (): void => void (document.hidden || readCase(client, id).catch(() => null));
    const cancel = afterPaint(read);
    const timer = setInterval(read, AGAIN_MS);
    return () => {
      cancel();
      clearInterval(timer);
    };
  }, [client, id, changedAt]);
}
