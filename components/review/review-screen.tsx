"use client";

import { Inbox } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { codeOf, OnDemand } from "@/components/api/on-demand";
import { useApi } from "@/components/api/use-api";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";
import { useKeys } from "@/components/ui/use-keys";
import { useSelection } from "./bulk/use-selection";
import { OpenCase } from "./open-case";
import { usePresence, useViewers } from "./presence";
import { selectable } from "./queue/group-rows";
import { QueuePane } from "./queue/queue-pane";
import { focusRow, ROW_LINKS } from "./queue/queue-row";
import { neighbour, nextFree } from "./queue/steady-rows";
import { type Decided, useQueue } from "./queue/use-queue";
import { showAction, useReviewUrl } from "./review-url";
import { scrollAction } from "./scroll-action";
import { useReadAhead } from "./use-read-ahead";

const FIRST_STEPS = codeOf("the first steps", () => import("./connect-agent"));

/** Tailwind's `md`, from which the queue and the action sit side by side. */
const SIDE_BY_SIDE = "(min-width: 48rem)";

function moveTo(id: string | undefined): void {
  if (id === undefined) return;
  showAction(id);
  // After the render, since an open dialog would take the focus back.
  requestAnimationFrame(() => {
    if (!document.querySelector("[role=dialog]")) focusRow(id);
  });
}

export function ReviewScreen(): ReactNode {
  const { account, can } = useConsole();
  const { filters, actionId, tab } = useReviewUrl();
  const counts = useApi("GET /queue/counts", { account: account.id });
  const queue = useQueue(filters, actionId);
  const anySelection = useSelection();
  const selection = can("action.decide") && filters.view !== "decided" ? anySelection : null;
  const viewers = useViewers();
  const viewersKnown = usePulse().isFetched;
  usePresence(actionId);

  const below = neighbour(queue.rows, actionId, 1);
  const above = neighbour(queue.rows, actionId, -1);
  // A reviewer who has a statement open cannot do a signatory's part, so only reviewers skip each other.
  const skips = can("action.decide") && filters.view !== "decided";
  const next = nextFree(queue.rows, actionId, (id) => skips && viewers.has(id));

  useEffect(() => {
    if (new URLSearchParams(location.search).has("action") || !viewersKnown || next === undefined) return;
    if (matchMedia(SIDE_BY_SIDE).matches) showAction(next);
  }, [actionId, next, viewersKnown]);

  useReadAhead(queue, next);
  useReadAhead(queue, below);
  useReadAhead(queue, above);

  const down = (): void => moveTo(below);
  const up = (): void => moveTo(above);
  // Elsewhere these keys keep their usual work: scrolling, and pressing buttons.
  useKeys({ arrowdown: down, arrowup: up }, ROW_LINKS);
  useKeys({ " ": ({ shiftKey }) => scrollAction(shiftKey ? -1 : 1) }, `body, ${ROW_LINKS}`);
  useKeys({
    j: down,
    k: up,
    x: () => {
      const item = selectable(queue.rows).find(({ id }) => id === actionId);
      if (item) selection?.toggle(item);
    },
  });

  function advance(decided: Decided): void {
    queue.dismiss(decided);
    anySelection.remove([decided.id]);
    if (new URLSearchParams(location.search).get("action") !== decided.id) return;
    if (next === undefined) setUrlParams({ action: null });
    moveTo(next);
  }

  // Somebody who sees only the statements that wait on them cannot tell that the account is unused.
  const unused = counts.data?.has_actions === false && !counts.isError && can("statement.inspect");
  if (unused && actionId === null)
    return <OnDemand code={FIRST_STEPS}>{({ ConnectAgent }) => <ConnectAgent />}</OnDemand>;
  return (
    <div className="flex min-h-0 flex-1">
      <QueuePane
        queue={queue}
        filters={filters}
        counts={counts.isError ? undefined : counts.data}
        openId={actionId}
        selection={selection}
      />
      {actionId === null ? (
        <p className="m-auto flex flex-col items-center gap-2 text-faint max-md:hidden">
          <Inbox className="size-8" strokeWidth={1.25} /> Nothing is open.
        </p>
      ) : (
        <OpenCase
          key={actionId}
          id={actionId}
          tab={tab}
          keysOn={!selection?.items.size}
          onDecided={advance}
        />
      )}
    </div>
  );
}
