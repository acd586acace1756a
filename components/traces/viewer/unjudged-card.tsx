import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";

/** Stands where a cohort's trace has its verdicts, so that having none does not read as a pass. */
export function UnjudgedCard({ collection }: { collection?: string }): ReactNode {
  const { can } = useConsole();
  return (
    <Card title="Properties">
      <p className="text-sm text-soft">
        Not judged here: a trace has verdicts only in a cohort.{" "}
        {can("trace.judge") && (
          <PageLink to="/traces/cohorts/new" params={collection ? { collection } : { runs: "1" }}>
            Make a cohort
          </PageLink>
        )}
      </p>
    </Card>
  );
}
