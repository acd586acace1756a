import clsx from "clsx";
import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { type Chain, tellChain } from "@/components/review/history/tell-chain";
import type { CaseEvent, CaseEvents } from "@/components/review/history/use-events";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";

interface LineProps {
  at: string;
  chain: Chain;
  chosen: boolean;
  onClick: () => void;
}

function Line({ at, chain: { cause, effects, undid }, chosen, onClick }: LineProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={onClick}
      className={clsx(
        "grid w-full grid-cols-[4.25rem_minmax(0,1fr)] gap-x-2 rounded-md px-2 py-1.5 text-left -outline-offset-2",
        undid ? "bg-fail-wash" : "hover:bg-well",
        chosen && "ring-2 ring-accent ring-inset",
      )}
    >
      <span className="pt-px text-sm text-soft">
        <RelativeTime at={at} />
      </span>
      <span className="space-y-0.5">
        <Text className={clsx("block", undid && "font-semibold")}>{cause}</Text>
        {effects.map((effect, index) => (
          <span key={index} className="flex gap-1 text-soft">
            <CornerDownRight className="mt-1 size-3 shrink-0" /> <Text>{effect}</Text>
          </span>
        ))}
      </span>
    </button>
  );
}

interface HistoryLinesProps<Event extends CaseEvent> {
  events: Event[];
  describe: (event: Event) => string;
  chosenSeq: number | null;
  onChoose: (seq: number | null) => void;
}

/** Each event with what followed from it, newest first. */
export function HistoryLines<Event extends CaseEvent>({
  events,
  describe,
  chosenSeq,
  onChoose,
}: HistoryLinesProps<Event>): ReactNode {
  return (
    <ol reversed className="-mx-2 max-h-112 space-y-0.5 overflow-y-auto">
      {events
        .filter(({ caused_by }) => caused_by === null)
        .toReversed()
        .map((event) => (
          <li key={event.seq}>
            <Line
              at={event.at}
              chain={tellChain(event, events, describe)}
              chosen={event.seq === chosenSeq}
              onClick={() => onChoose(event.seq === chosenSeq ? null : event.seq)}
            />
          </li>
        ))}
    </ol>
  );
}

/** A real case's lines, read page by page. */
export function InvalidationHistory<Event extends CaseEvent>({
  query,
  ...lines
}: CaseEvents<Event> & Omit<HistoryLinesProps<Event>, "events">): ReactNode {
  return (
    <Card
      title="Invalidation history"
      aside={<span className="text-sm text-faint">Choose a line to go back</span>}
    >
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          Show later events
        </Button>
      )}
      <Loaded query={query} what="the history">
        {(events) => (
          <>
            <RefusalNotice refusal={query.error} />
            <HistoryLines events={events} {...lines} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
