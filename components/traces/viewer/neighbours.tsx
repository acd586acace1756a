import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useApiList } from "@/components/api/use-api";
import { READ_ONCE } from "@/components/overview/read-once";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button, KeyHint } from "@/components/ui/button";
import { useKeys } from "@/components/ui/use-keys";
import { formatNumber } from "@/components/ui/wording";
import type { CohortMember } from "@/lib/contracts/cohort";
import { LIMITS } from "@/lib/contracts/limits";
import { useSelection } from "../cohorts/selection";

/** The list can be read only from its start, so a trace is looked for only so far. */
const SEARCHED = 2000;

function open({ number }: CohortMember): void {
  setUrlParams({ number: String(number), verdict: null, event: null, show: null, q: null }, "push");
}

/** The previous and next trace of the cohort's list. */
export function Neighbours({ cohort, number }: { cohort: string; number: number }): ReactNode {
  const {
    data = [],
    error,
    isFetching,
    hasNextPage,
    fetchNextPage,
  } = useApiList(
    "GET /cohorts/{id}/traces",
    {
      account: useConsole().account.id,
      params: { id: cohort },
      query: { ...useSelection(), limit: LIMITS.maxPageSize },
    },
    (page) => page,
    READ_ONCE,
  );
  const index = data.findIndex((member) => member.number === number);
  const needsMore =
    hasNextPage && !error && (index === -1 ? data.length < SEARCHED : index === data.length - 1);
  useEffect(() => {
    if (needsMore && !isFetching) void fetchNextPage();
  }, [needsMore, isFetching, fetchNextPage]);

  const [previous, next] =
    index === -1 ? [] : [data[index - 1], data[index + 1]].map((member) => member && (() => open(member)));
  useKeys({ p: previous, n: next });

  function place(): string {
    const listed = formatNumber(data.length);
    if (index !== -1) return `${formatNumber(index + 1)} of ${listed}${hasNextPage ? "+" : ""}`;
    if (error) return "Could not load the list";
    if (isFetching || needsMore) return "";
    return hasNextPage ? `Not among the list’s first ${listed}` : "Not in the list";
  }

  return (
    <div role="group" aria-label="The cohort’s list" className="flex items-center gap-2">
      <Button aria-label="Previous trace" aria-keyshortcuts="P" disabled={!previous} onClick={previous}>
        <ChevronLeft /> Previous <KeyHint>P</KeyHint>
      </Button>
      <span role="status" className="text-sm text-soft tabular-nums">
        {place()}
      </span>
      <Button aria-label="Next trace" aria-keyshortcuts="N" disabled={!next} onClick={next}>
        Next <KeyHint>N</KeyHint> <ChevronRight />
      </Button>
    </div>
  );
}
