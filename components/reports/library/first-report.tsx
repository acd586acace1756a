import { FileChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";

/** The library before its first report. */
export function FirstReport(): ReactNode {
  const { can } = useConsole();
  if (!can("report.inspect")) {
    return (
      <Empty icon={FileChartColumn} title="Nothing has been released to you">
        A report shows here once a manager releases it to you, or to one of your groups.
      </Empty>
    );
  }
  const steps = can("report.manage") && (
    <>
      <PageLink to="/reports/datasets" className={buttonClass({ variant: "primary" })}>
        1. Upload a file
      </PageLink>
      <PageLink to="/reports/definitions" className={buttonClass()}>
        2. Define a report
      </PageLink>
    </>
  );
  return (
    <Empty icon={FileChartColumn} title="No report has been run yet" action={steps}>
      A manager uploads a spreadsheet and says what to add up. Each figure then comes with what it leaves out.
    </Empty>
  );
}
