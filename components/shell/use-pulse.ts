import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { apiQuery, useApi } from "@/components/api/use-api";
import { setServerTime } from "@/components/ui/clock";
import type { Pulse } from "@/lib/contracts/queue";
import { PULSE_MS, RefreshPace } from "./refresh-pace";
import { useConsole } from "./use-console";

/** The latest pulse, for any component. The shell does the polling. */
export function usePulse(): UseQueryResult<Pulse> {
  return useApi("GET /pulse", { account: useConsole().account.id }, { enabled: false });
}

/** Which colleagues have which action open. Every pulse has a new time, and this renders only when they change. */
export function usePulseViewers(): Pulse["viewers"] {
  const pulse = apiQuery("GET /pulse", { account: useConsole().account.id });
  return useQuery({ ...pulse, enabled: false, select: ({ viewers }) => viewers }).data ?? [];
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
  const pace = useRef(new RefreshPace());

  useEffect(() => {
    if (!data || !isFetchedAfterMount || error) return;
    setServerTime(data.now);
    if (!pace.current.isDue(data.token, Date.now())) return;

    // A read that is under way may predate this token, so the token counts as seen only if there was none.
    const others = {
      predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => queryKey[0] !== "GET /pulse",
    };
    const began = Date.now();
    if (client.isFetching(others) === 0) pace.current.refreshed(data.token, began);
    void client
      .invalidateQueries(others, { cancelRefetch: false })
      .then(() => pace.current.took(Date.now() - began));
  }, [client, data, error, isFetchedAfterMount]);

  useEffect(() => {
    if (!error) return;
    pace.current = new RefreshPace();
    // The person may have been removed from the account.
    if (error.code !== "unavailable") void client.invalidateQueries({ queryKey: ["GET /me"] });
  }, [client, error, errorUpdatedAt]);

  return pulse;
}
