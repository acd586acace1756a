import clsx from "clsx";
import { Bot, Eye, type LucideIcon, Stamp } from "lucide-react";
import type { ReactNode } from "react";
import { describeEvent, wordsOf } from "@/components/review/history/describe-event";
import { useActionEvents } from "@/components/review/history/use-events";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { ClockTime } from "@/components/ui/time";
import type { ActionEvent, ActionEventType } from "@/lib/contracts/events";
import { MoreButton } from "@/components/ui/more-button";

interface Lane {
  name: string;
  icon: LucideIcon;
  className: string;
}

const APPROVED: Lane = { name: "Approval", icon: Stamp, className: "border-accent md:col-start-2" };
const REPORTED: Lane = { name: "The agent’s word", icon: Bot, className: "border-edge md:col-start-3" };
const OBSERVED: Lane = { name: "Observed or resolved", icon: Eye, className: "border-ink md:col-start-4" };

/** Every other event bears on whether the action may start. */
const LANES: Partial<Record<ActionEventType, Lane>> = {
  "action.started": REPORTED,
  "start.refused": REPORTED,
  "action.cancelled": REPORTED,
  "outcome.reported": REPORTED,
  "action.unresolved": OBSERVED,
  "effect.observed": OBSERVED,
  "action.resolved": OBSERVED,
  "incident.raised": OBSERVED,
  "incidents.changed": OBSERVED,
};

const GRID_CLASS = "grid grid-cols-[5rem_minmax(0,1fr)] gap-x-3 md:grid-cols-[5rem_repeat(3,minmax(0,1fr))]";

function LaneName({ lane: { name, icon: Icon }, className }: { lane: Lane; className?: string }): ReactNode {
  return (
    <span className={clsx("flex items-center gap-1.5 text-sm font-medium text-soft", className)}>
      <Icon className="size-3.5 shrink-0" /> {name}
    </span>
  );
}

function Entry({ event, after }: { event: ActionEvent; after?: string }): ReactNode {
  const lane = LANES[event.type] ?? APPROVED;
  const words = wordsOf(event);
  return (
    <li className={clsx(GRID_CLASS, "border-t py-2 last:pb-0")}>
      <span className="pt-px text-sm text-faint">
        <ClockTime at={event.at} after={after} />
      </span>
      <div className={clsx("space-y-0.5 border-l-2 pl-2.5", lane.className)}>
        <LaneName lane={lane} className="md:sr-only" />
        <p>
          <Text>{describeEvent(event)}</Text>
        </p>
        {words && (
          <blockquote className="text-soft italic">
            <FoldedText room={240}>{words}</FoldedText>
          </blockquote>
        )}
        {event.type === "outcome.reported" && event.data.provider_ref !== null && (
          <p className="text-sm text-faint">
            Provider ref <Text mono>{event.data.provider_ref}</Text>
          </p>
        )}
      </div>
    </li>
  );
}

/** One order of events, in three lanes, so that an agent's word is never read as an observation. */
export function Timeline({ actionId }: { actionId: string }): ReactNode {
  const { query } = useActionEvents(actionId);
  return (
    <Card title="Timeline">
      <div aria-hidden className={clsx(GRID_CLASS, "max-md:hidden")}>
        {[APPROVED, REPORTED, OBSERVED].map((lane) => (
          <LaneName key={lane.name} lane={lane} className={lane.className} />
        ))}
      </div>
      <Loaded query={query} what="the timeline">
        {(events) => (
          <>
            <ol aria-label="Timeline">
              {events
                .filter(({ type }) => type !== "obligation.invalidated")
                .map((event, index, shown) => (
                  <Entry key={event.seq} event={event} after={shown[index - 1]?.at} />
                ))}
            </ol>
            <MoreButton query={query}>Show later events</MoreButton>
          </>
        )}
      </Loaded>
    </Card>
  );
}
