import { queryOptions, useQuery, type UseQueryOptions } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Loaded } from "@/components/ui/states";
import { toast } from "@/components/ui/toast";
import { ApiError } from "./api-error";

const NOT_LOADED = "Obligo did not answer. Check your connection; if it has been upgraded, reload the page.";

export interface Code<Module> {
  /** Completes "Could not load …". */
  what: string;
  query: UseQueryOptions<Module>;
}

/**
 * Code that is fetched when it is first needed, like any other read. With `next/dynamic`, a failure would take the
 * place of the whole page and never be tried again, and a success would show no sooner than Suspense's 300 ms.
 */
export function codeOf<Module>(what: string, load: () => Promise<Module>): Code<Module> {
  const query = queryOptions<Module>({
    queryKey: ["code", what],
    queryFn: () =>
      load().catch(() => Promise.reject(new ApiError({ code: "unavailable", detail: NOT_LOADED }))),
    staleTime: "static",
    gcTime: Infinity,
    structuralSharing: false,
  });
  return { what, query };
}

interface OnDemandProps<Module> {
  code: Code<Module>;
  children: (module: Module) => ReactNode;
}

/** For a part of a page, which says in its own place that it is loading or has failed. */
export function OnDemand<Module>({ code: { what, query }, children }: OnDemandProps<Module>): ReactNode {
  return (
    <Loaded query={useQuery(query)} what={what}>
      {children}
    </Loaded>
  );
}

/** For a dialog or a menu: its code, while it is open. If that cannot be loaded, it is closed and a toast says so. */
export function useOverlayCode<Module>(
  { what, query }: Code<Module>,
  open: boolean,
  close: () => void,
): Module | undefined {
  const { data, isError } = useQuery({ ...query, enabled: open });
  const giveUp = useEffectEvent(() => {
    toast(`Could not load ${what}. ${NOT_LOADED}`, "fail");
    close();
  });
  useEffect(() => {
    if (open && isError) giveUp();
  }, [open, isError]);
  return open ? data : undefined;
}
