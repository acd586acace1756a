import { CloudOff, History } from "lucide-react";
import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { buttonClass } from "@/components/ui/button";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Report } from "@/lib/contracts/report";
import { reportPath } from "../report-origin";
import { RELEASES, StateTag } from "../report-states";
import { useLatestRuns } from "./use-report";

const BANNER_CLASS =
  "z-10 flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2 md:sticky md:top-0 md:px-6 print:static";

function LatestRun({ report }: { report: Report }): ReactNode {
  const latest = useLatestRuns(report).data?.items[0];
  return (
    latest &&
    latest.created_at > report.created_at && (
      <PageLink
        to={reportPath(latest)}
        className={`${buttonClass({ size: "sm" })} focus-visible:outline-white print:hidden`}
      >
        Open the latest run
      </PageLink>
    )
  );
}

/** Above everything, on every tab and on paper, when a report's figures can no longer be relied on. */
export function WarningBanner({ report }: { report: Report }): ReactNode {
  const { stale, doubt } = report;
  if (stale) {
    return (
      <div
        role="alert"
        className={`${BANNER_CLASS} bg-fail-fill text-white print:border-2 print:border-fail print:bg-card print:text-fail`}
      >
        <History className="size-5 shrink-0" />
        <p className="min-w-0 grow basis-64">
          <strong className="block text-lg font-semibold">
            This report is stale. Do not rely on its figures.
          </strong>
          <Text>{stale.reason}</Text> It went stale <RelativeTime at={stale.since} />.
        </p>
        <LatestRun report={report} />
      </div>
    );
  }
  return (
    doubt !== null && (
      <div
        role="alert"
        className={`${BANNER_CLASS} border-y-2 border-dashed border-unknown bg-unknown-wash text-unknown`}
      >
        <CloudOff className="size-5 shrink-0" />
        <p className="min-w-0 grow basis-64">
          <strong className="block text-lg font-semibold">This report is in doubt.</strong>
          <Text>{doubt}</Text>
        </p>
      </div>
    )
  );
}

/** The banner in a word, for a figure that is read on another page or cut out of this one. */
export function WarningTag({ report: { stale, doubt } }: { report: Report }): ReactNode {
  if (stale) return <StateTag {...RELEASES.stale} />;
  return (
    doubt !== null && (
      <Tag tone="unknown" icon={CloudOff}>
        In doubt
      </Tag>
    )
  );
}
