"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { recoverReads } from "./recover-reads";

/**
 * Keeps a reply that has not changed, and the unchanged items of a list, so that they are not rendered again. React
 * Query's own sharing copies objects key by key, which would hide a payload's `__proto__` field.
 */
function keepIfEqual(before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return before;
  if (!Array.isArray(before) || !Array.isArray(after)) return after;
  const known = new Map(before.map((item: unknown) => [JSON.stringify(item), item]));
  return after.map((item: unknown) => known.get(JSON.stringify(item)) ?? item);
}

function createClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // The pulse says when to fetch again.
        staleTime: 30_000,
        gcTime: 60_000,
        retry: (failures, error) => failures < 1 && error.code === "unavailable",
        retryDelay: 500,
        networkMode: "always",
        structuralSharing: keepIfEqual,
      },
      // Otherwise a decision made offline would be kept, and sent long after the person had moved on.
      mutations: { networkMode: "always" },
    },
  });
}

export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  useEffect(() => recoverReads(client), [client]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
