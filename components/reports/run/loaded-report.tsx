import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { buttonClass } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import type { Report } from "@/lib/contracts/report";
import { useReport } from "./use-report";

/** Renders a report, or else says that it is loading, has failed to load or is not there for this person. */
export function LoadedReport({
  id,
  children,
}: {
  id: string;
  children: (report: Report) => ReactNode;
}): ReactNode {
  const query = useReport(id);
  if (query.error?.code === "not-found" || query.error?.code === "forbidden") {
    const list = (
      <PageLink to="/reports" className={buttonClass()}>
        See all reports
      </PageLink>
    );
    return (
      <Empty icon={SearchX} title="There is no such report for you" action={list}>
        The link may be cut short, or the report may not have been released to you.
      </Empty>
    );
  }
  return (
    <Loaded query={query} what="the report">
      {(report) => (
        <>
          {query.isError && (
            <Notice tone="unknown" role="alert">
              This report could not be refreshed, and may be out of date.
            </Notice>
          )}
          {children(report)}
        </>
      )}
    </Loaded>
  );
}
