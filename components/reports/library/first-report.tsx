import { FileChartColumn } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";

/** The library before its first report. */
export function FirstReport(): ReactNode {
  const { can, href } = useConsole();
  if (!can("report.inspect")) {
    return (
      <Empty icon={FileChartColumn} title="Nothing has been released to you">
        A report shows here once a manager releases it to you, or to one of your groups.
      </Empty>
    );
  }
  const steps = can("report.manage") && (
    <>
      <Link href={href("/reports/datasets")} className={buttonClass({ variant: "primary" })}>
        1. Upload a file
      </Link>
      <Link href={href("/reports/definitions")} className={buttonClass()}>
        2. Define a report
      </Link>
    </>
  );
  return (
    <Empty icon={FileChartColumn} title="No report has been run yet" action={steps}>
      A manager uploads a spreadsheet and says what to add up. Each figure then comes with what it leaves out.
    </Empty>
  );
}
