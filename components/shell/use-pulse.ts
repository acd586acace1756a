import { useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useApi } from "@/components/api/use-api";
import { setServerTime } from "@/components/ui/clock";
import type { Pulse } from "@/lib/contracts/queue";
import { useConsole } from "./use-console";

const PULSE_MS = 2000;
const REFRESH_MS = 30_000;

/** The latest pulse, for any component. The shell does the polling. */
export function usePulse(): UseQueryResult<Pulse> {
  return useApi("GET /pulse", { account: useConsole().account.id }, { enabled: false });
}

/** Polls while the page is visible, and reads everything again when the account has changed. */
export function usePulsePolling(): UseQueryResult<Pulse> {
  const client = useQueryClient();
  const pulse = useApi(
    "GET /pulse",
    { account: useConsole().account.id },
    { refetchInterval: PULSE_MS, staleTime: 0, retry: false },
  );
  const { data, error, errorUpdatedAt, isFetchedAfterMount } = pulse;
  const refreshed = useRef({ token: "", atMs: 0 });

  useEffect(() => {
    if (!data || !isFetchedAfterMount || error) return;
    setServerTime(data.now);
    const last = refreshed.current;
    if (last.token === data.token && Date.now() - last.atMs < REFRESH_MS) return;

    // A read that is under way may predate this token, so the token counts as seen only if there was none.
    const others = {
      predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => queryKey[0] !== "GET /pulse",
    };
    if (client.isFetching(others) === 0) refreshed.current = { token: data.token, atMs: Date.now() };
    void client.invalidateQueries(others, { cancelRefetch: false });
  }, [client, data, error, isFetchedAfterMount]);

  useEffect(() => {
    if (!error) return;
    refreshed.current = { token: "", atMs: 0 };
    // The person may have been removed from the account.
    if (error.code !== "unavailable") void client.invalidateQueries({ queryKey: ["GET /me"] });
  }, [client, error, errorUpdatedAt]);

  return pulse;
}
