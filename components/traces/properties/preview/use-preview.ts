import type { UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import { useApi } from "@/components/api/use-api";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import type { Cohort, PropertiesPreview } from "@/lib/contracts/cohort";
import type { Property } from "@/lib/contracts/trace";
import { useCohort } from "../../cohorts/use-cohort";

/** The cohort that the address names, for someone who may judge it. */
export function useChosenCohort(): Cohort | undefined {
  const id = useUrlParams().get("cohort") ?? "";
  return useCohort(useConsole().can("trace.judge") ? id : "").data;
}

export interface Preview {
  /** Undefined while it has errors. */
  draft: Property[] | undefined;
  /** Null until the chosen cohort has been asked about. */
  result: UseQueryResult<PropertiesPreview> | null;
  /** Judges by the draft as it is now. */
  refresh: () => void;
}

/** Judging takes seconds of the server, so it is done once for a chosen cohort, and after that only on request. */
export function usePreview(draft: Property[] | undefined, inView: boolean): Preview {
  const account = useConsole().account.id;
  const cohort = useChosenCohort();
  const [asked, setAsked] = useState({ id: "", document: "" });
  const current = asked.id === cohort?.id;
  // JSON is YAML too, and has no comments that would make an equal draft a new request.
  const document = draft && JSON.stringify({ properties: draft });
  const wanted = document && cohort?.status === "ready" ? { id: cohort.id, document } : null;
  if (wanted && inView && !current) setAsked(wanted);

  const result = useApi(
    "POST /cohorts/{id}/previews",
    { account, params: { id: asked.id }, document: asked.document },
    { enabled: current, staleTime: "static", retry: false },
  );
  const refresh = (): void =>
    wanted && wanted.document !== asked.document ? setAsked(wanted) : void result.refetch();
  return { draft, result: current ? result : null, refresh };
}
