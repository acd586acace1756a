"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { recoverReads } from "./recover-reads";

/** React Query's own sharing copies objects key by key, which would hide a payload's `__proto__` field. */
function keepIfEqual(before: unknown, after: unknown): unknown {
  return JSON.stringify(before) === JSON.stringify(after) ? before : after;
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
