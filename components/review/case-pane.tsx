import type { UseQueryResult } from "@tanstack/react-query";
import { ChevronLeft, SearchX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { EvidenceButton } from "@/components/audit/evidence-button";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Empty, Loaded } from "@/components/ui/states";
import type { QueueLine } from "@/lib/contracts/queue";
import type { Decided } from "./queue/use-queue";
import type { ActionTab } from "./review-url";

const NOT_FOUND: Record<QueueLine["kind"], string> = {
  action: "The link may be cut short, or lead to an account that you are not in.",
  statement: "The link may be cut short, or lead to a statement that is not yours to see.",
};

/** What the review screen gives the pane of either kind of case. */
export interface PaneProps {
  id: string;
  tab: ActionTab;
  /** Off while the keys belong to a bulk selection. */
  keysOn: boolean;
  onDecided: (decided: Decided) => void;
}

interface CasePaneProps<Case> {
  kind: QueueLine["kind"];
  id: string;
  query: UseQueryResult<Case>;
  children: (open: Case) => ReactNode;
}

/** The side of the review screen that holds the open case, from loading to loaded or not found. */
export function CasePane<Case extends { account: string }>({
  kind,
  id,
  query,
  children,
}: CasePaneProps<Case>): ReactNode {
  const { account } = useConsole();

  // A link needs only the case's id, and the console follows it to its account.
  const home = query.data?.account ?? account.id;
  useEffect(() => {
    if (home !== account.id) setUrlParams({ account: home });
  }, [home, account.id]);

  return (
    <article aria-label={`Open ${kind}`} className="flex min-w-0 flex-1 flex-col">
      <div className="flex items-center justify-between border-b bg-card px-1 md:hidden">
        <Button variant="ghost" onClick={() => setUrlParams({ action: null, tab: null }, "push")}>
          <ChevronLeft /> Queue
        </Button>
        {query.isSuccess && <EvidenceButton kind={kind} id={id} variant="ghost" />}
      </div>
      {query.error?.code === "not-found" ? (
        <Empty icon={SearchX} title={`There is no such ${kind}`}>
          {NOT_FOUND[kind]}
        </Empty>
      ) : (
        <Loaded query={query} what={`the ${kind}`} ifErased={<EvidenceButton kind={kind} id={id} />}>
          {children}
        </Loaded>
      )}
    </article>
  );
}
