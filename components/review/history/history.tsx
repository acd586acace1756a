import { CornerDownRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { Button, TextButton } from "@/components/ui/button";
import { FoldedText } from "@/components/ui/folded-text";
import { RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { ActionEvent } from "@/lib/contracts/events";
import { comparedRevision } from "../payload/compared";
import { Differences } from "../payload/differences";
import { StatusTag } from "../status-tag";
import { describeEvent, wordsOf } from "./describe-event";
import { useEvents } from "./use-events";

function RevisionChanges({ id, revision }: { id: string; revision: number }): ReactNode {
  const route = "GET /actions/{id}/revisions/{revision}";
  const earlier = useApi(route, { params: { id, revision: String(revision - 1) } }, { staleTime: "static" });
  const later = useApi(route, { params: { id, revision: String(revision) } }, { staleTime: "static" });
  return (
    <Loaded query={earlier} what="the earlier revision">
      {(before) => (
        <Loaded query={later} what="the revision">
          {(after) => <Differences before={comparedRevision(before)} after={comparedRevision(after)} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Effects({ of, events }: { of: ActionEvent; events: ActionEvent[] }): ReactNode {
  return (
    <ul className="space-y-0.5 empty:hidden">
      {events
        .filter(({ caused_by }) => caused_by === of.seq)
        .map((effect) => (
          <li key={effect.seq} className="flex gap-1.5 text-soft">
            <CornerDownRight className="mt-0.75 size-3.5 shrink-0 text-faint" />
            <div className="min-w-0">
              <Text>{describeEvent(effect)}</Text>
              <Effects of={effect} events={events} />
            </div>
          </li>
        ))}
    </ul>
  );
}

function Entry({
  actionId,
  event,
  events,
}: {
  actionId: string;
  event: ActionEvent;
  events: ActionEvent[];
}): ReactNode {
  // Only the last revision's changes are fetched unasked, since each can be a megabyte.
  const [changesShown, setChangesShown] = useState(
    event === events.findLast(({ type }) => type === "action.revised"),
  );
  const words = wordsOf(event);
  return (
    <li className="relative space-y-1.5 border-l pb-5 pl-5 last:border-transparent last:pb-0">
      <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-edge ring-4 ring-card" />
      <div className="flex items-start gap-x-3 gap-y-1 max-sm:flex-wrap">
        <Text className="mr-auto max-sm:w-full">{describeEvent(event)}</Text>
        {"status" in event.data && <StatusTag status={event.data.status} />}
        <span className="min-w-16 pt-px text-sm text-faint sm:text-right">
          <RelativeTime at={event.at} />
        </span>
      </div>
      {words && (
        <blockquote className="border-l-2 pl-3 text-soft">
          <FoldedText>{words}</FoldedText>
        </blockquote>
      )}
      {event.type === "action.revised" &&
        (changesShown ? (
          <RevisionChanges id={actionId} revision={event.data.revision} />
        ) : (
          <TextButton onClick={() => setChangesShown(true)}>Show what changed</TextButton>
        ))}
      <Effects of={event} events={events} />
    </li>
  );
}

/** What happened to an action, oldest first, with each effect under its cause. */
export function History({ actionId }: { actionId: string }): ReactNode {
  const query = useEvents(actionId);
  return (
    <Loaded query={query} what="the history">
      {(events) => (
        <>
          <ol aria-label="History" className="rounded-lg border bg-card py-4 pr-4 pl-6">
            {events
              .filter(({ caused_by }) => caused_by === null)
              .map((event) => (
                <Entry key={event.seq} actionId={actionId} event={event} events={events} />
              ))}
          </ol>
          <RefusalNotice refusal={query.error} />
          {query.hasNextPage && (
            <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
              Show later events
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
