import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { MoreButton } from "@/components/ui/more-button";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { wordsOf } from "./describe-event";
import type { CaseEvent, CaseEvents } from "./use-events";

interface HistoryProps<Event extends CaseEvent> extends CaseEvents<Event> {
  /** Where the case stood after an event. */
  tagOf: (event: Event) => ReactNode;
  /** What the kind of case adds to an entry. */
  more?: (event: Event) => ReactNode;
}

interface EntryProps<Event extends CaseEvent> extends Omit<HistoryProps<Event>, "query"> {
  event: Event;
  events: Event[];
}

function Effects<Event extends CaseEvent>(entry: EntryProps<Event>): ReactNode {
  return (
    <ul className="space-y-0.5 empty:hidden">
      {entry.events
        .filter(({ caused_by }) => caused_by === entry.event.seq)
        .map((effect) => (
          <li key={effect.seq} className="flex gap-1.5 text-soft">
            <CornerDownRight className="mt-0.75 size-3.5 shrink-0 text-faint" />
            <div className="min-w-0">
              <Text>{entry.describe(effect)}</Text>
              <Effects {...entry} event={effect} />
            </div>
          </li>
        ))}
    </ul>
  );
}

function Entry<Event extends CaseEvent>(entry: EntryProps<Event>): ReactNode {
  const { event, describe, tagOf, more } = entry;
  const words = wordsOf(event);
  return (
    <li className="relative space-y-1.5 border-l pb-5 pl-5 last:border-transparent last:pb-0">
      <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-edge ring-4 ring-card" />
      <div className="flex items-start gap-x-3 gap-y-1 max-sm:flex-wrap">
        <Text className="mr-auto max-sm:w-full">{describe(event)}</Text>
        {tagOf(event)}
        <span className="min-w-16 pt-px text-sm text-faint sm:text-right">
          <RelativeTime at={event.at} />
        </span>
      </div>
      {words && (
        <blockquote className="border-l-2 pl-3 text-soft">
          <FoldedText>{words}</FoldedText>
        </blockquote>
      )}
      {more?.(event)}
      <Effects {...entry} />
    </li>
  );
}

/** What happened to a case, oldest first, with each effect under its cause. */
export function History<Event extends CaseEvent>({ query, ...telling }: HistoryProps<Event>): ReactNode {
  return (
    <Loaded query={query} what="the history">
      {(events) => (
        <>
          <ol aria-label="History" className="rounded-lg border bg-card py-4 pr-4 pl-6">
            {events
              .filter(({ caused_by }) => caused_by === null)
              .map((event) => (
                <Entry key={event.seq} event={event} events={events} {...telling} />
              ))}
          </ol>
          <MoreButton query={query}>Show later events</MoreButton>
        </>
      )}
    </Loaded>
  );
}
