import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";

/** Nothing, for someone who may not make one. */
export function MakeCohortLink({ from }: { from?: Record<string, string> }): ReactNode {
  if (!useConsole().can("trace.judge")) return null;
  return (
    <PageLink to="/traces/cohorts/new" params={from} className={buttonClass({ variant: "primary" })}>
      Make a cohort
    </PageLink>
  );
}
