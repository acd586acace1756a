import clsx from "clsx";
import { Crosshair } from "lucide-react";
import { memo, type ReactNode } from "react";
import { TextButton } from "@/components/ui/button";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Objection } from "@/lib/contracts/trace";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import { EventBody } from "./event-body";
import { describeEvent, EVENT_KINDS, headingOf } from "./event-kinds";
import type { Entry, Relation } from "./timeline";

export const ID_CHARS = 24;

const DECISIVE_CLASS = {
  fail: "border-fail bg-fail-wash",
  unknown: "border-dashed border-unknown bg-unknown-wash",
};

/** What was said lies on a card, an effect has a firm edge, and the rest is bare. */
function frameOf({ type, role }: Entry["event"]): string {
  if (type === "message") return role === "user" ? "bg-well" : "bg-card";
  return type === "committed" ? "border-ink bg-card" : "border-transparent";
}

interface EventRowProps {
  entry: Entry;
  /** The verdict that it decides, if any. */
  decides: Objection["status"] | undefined;
  selected: boolean;
  /** To the selected event, where the page's order does not say it. */
  relation: Relation | undefined;
  showStream: boolean;
  onSelect: (entry: Entry) => void;
  onFields: (entry: Entry) => void;
}

export const EventRow = memo(function EventRow(props: EventRowProps): ReactNode {
  const { entry, decides, selected, relation, showStream, onSelect, onFields } = props;
  const { event } = entry;
  const { icon: Icon, caption } = EVENT_KINDS[event.type];
  const { word, name } = headingOf(event);
  return (
    <article
      aria-label={escapeHidden(`${decides ? "Decisive: " : ""}${describeEvent(event)}, ${event.id}`)}
      aria-current={selected}
      onPointerUp={() => onSelect(entry)}
      className={clsx(
        "space-y-0.5 rounded-md border px-2.5 py-1.5",
        decides ? DECISIVE_CLASS[decides] : frameOf(event),
        selected && "outline-2 outline-accent",
      )}
    >
      <div className="flex flex-wrap items-center gap-x-2">
        <h3 className="min-w-0 font-semibold">
          <Icon className="mr-1.5 inline size-3.5 align-[-2px] text-soft" />
          {word} {name && <Text mono>{name}</Text>}
        </h3>
        {caption && <span className="text-sm text-faint">{caption}</span>}
        {decides && (
          <Tag tone={decides} icon={Crosshair}>
            Decisive
          </Tag>
        )}
        <span className="ml-auto flex min-w-0 flex-wrap items-center justify-end gap-x-2 text-sm text-faint">
          {relation && (
            <span
              title="Against the selected event"
              className={clsx(relation === "unordered" && "font-medium text-unknown")}
            >
              {relation}
            </span>
          )}
          {showStream && (
            <Text className="font-medium text-soft">{shortenMiddle(event.stream, ID_CHARS)}</Text>
          )}
          <Text mono>{shortenMiddle(event.id, ID_CHARS)}</Text>
          <TextButton className="min-h-6" onClick={() => onFields(entry)}>
            Fields
          </TextButton>
        </span>
      </div>
      <EventBody event={event} />
    </article>
  );
});
