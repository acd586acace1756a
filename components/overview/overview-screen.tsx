"use client";

import { CalendarX, ChartColumn, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { ReportsFrame } from "@/components/reports/reports-frame";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Overview } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";
import {
  AuthoritiesCard,
  CompletionsCard,
  DecisionsCard,
  InvalidationsCard,
  UnresolvedCard,
} from "./figure-cards";
import { ProposedIn } from "./figure-link";
import { zoneOf } from "./figure-url";
import { formatDays } from "./figures";
import { PeriodPicker } from "./period-picker";
import { READ_ONCE } from "./read-once";
import { RulesCard } from "./rules-card";
import { VolumeCard } from "./volume-card";

function Figures(overview: Overview): ReactNode {
  const { period, total, unresolved } = overview;
  if (total === 0) {
    return (
      <>
        <Empty icon={ChartColumn} title="Nothing was proposed in this period">
          Choose a longer one, or come back once agents have been at work.
        </Empty>
        {unresolved.oldest_since && <UnresolvedCard {...overview} />}
      </>
    );
  }
  return (
    <ProposedIn value={period}>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
        <VolumeCard {...overview} />
        <DecisionsCard {...overview} />
        <div className="grid grid-cols-1 gap-3">
          <CompletionsCard {...overview} />
          <AuthoritiesCard {...overview} />
        </div>
        <UnresolvedCard {...overview} />
        <InvalidationsCard {...overview} />
        <RulesCard {...overview} />
      </div>
    </ProposedIn>
  );
}

export function OverviewScreen(): ReactNode {
  const params = useUrlParams();
  const query = {
    from: params.get("from") ?? undefined,
    to: params.get("to") ?? undefined,
    days: Number(params.get("days") ?? OVERVIEW.defaultDays),
    zone: zoneOf(params),
  };
  const overview = useApi("GET /overview", { account: useConsole().account.id, query }, READ_ONCE);
  const { data, error } = overview;
  return (
    <ReportsFrame>
      <div className="mx-auto flex w-full max-w-7xl flex-1 flex-col gap-3">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <h2 className="mr-auto text-lg font-semibold">What agents proposed</h2>
          <PeriodPicker query={query} shown={data?.period} />
        </div>
        {error?.code === "invalid-request" ? (
          <div role="alert" className="m-auto">
            <Empty icon={CalendarX} title="Choose another period">
              <Text>{error.detail}</Text>
            </Empty>
          </div>
        ) : (
          <Loaded query={overview} what="the overview">
            {(figures) => (
              <>
                <div className="flex flex-wrap items-center gap-x-2 text-soft">
                  <p className="mr-auto max-sm:w-full">
                    <strong className="font-medium text-ink">
                      {formatDays(figures.period.from, figures.period.to)}
                    </strong>
                    , {figures.period.zone} time
                  </p>
                  <p className="text-sm text-faint max-sm:mr-auto">
                    Counted <RelativeTime at={figures.as_of} />
                  </p>
                  <Button size="sm" busy={overview.isFetching} onClick={() => void overview.refetch()}>
                    {!overview.isFetching && <RefreshCw />} Count again
                  </Button>
                </div>
                <RefusalNotice refusal={error} />
                <Figures {...figures} />
              </>
            )}
          </Loaded>
        )}
      </div>
    </ReportsFrame>
  );
}
