import { type ReactNode, useMemo } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { KeyHint, TextButton } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import { formatNumber } from "@/components/ui/wording";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import { describeEvent, textOf } from "./event-kinds";
import { ID_CHARS } from "./event-row";
import { standingOf } from "./standing";
import type { Entry, Timeline } from "./timeline";

const LINKED = 3;

type Go = (entry: Entry | undefined) => void;

function Links({ label, entries, onGo }: { label: string; entries: Entry[]; onGo: Go }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <span className="flex flex-wrap items-center gap-x-1.5">
      {label}
      {entries.slice(0, LINKED).map((entry) => (
        <TextButton key={entry.key} className="min-h-6 min-w-6 text-center" onClick={() => onGo(entry)}>
          <Text mono>{shortenMiddle(entry.event.id, ID_CHARS)}</Text>
        </TextButton>
      ))}
      {entries.length > LINKED && `and ${formatNumber(entries.length - LINKED)} more`}
    </span>
  );
}

interface SelectionBarProps {
  timeline: Timeline;
  /** Only an own run links to its actions: an imported trace could name any. */
  own: boolean;
  selected: Entry;
  decisive: Entry[];
  onGo: Go;
}

/** Where the selected event stands among the others. */
export function SelectionBar({
  timeline: { entries },
  own,
  selected,
  decisive,
  onGo,
}: SelectionBarProps): ReactNode {
  const { event, placed, causes, effects } = selected;
  const action = own && textOf(event, "action_id");
  const { before, after, unordered, nearest } = useMemo(
    () => standingOf(entries, selected),
    [entries, selected],
  );
  return (
    <section
      aria-label="Selected event"
      className="shrink-0 border-t bg-card px-4 py-2 text-sm text-soft md:px-6"
    >
      <div className="flex items-center gap-4">
        <p role="status" className="min-w-0 flex-1 truncate">
          <Text className="text-base font-semibold text-ink">{describeEvent(event)}</Text> · number{" "}
          {formatNumber(event.seq)} in <Text>{event.stream}</Text>
          {event.at && ` · ${exactTime(event.at)} by its own clock`}
        </p>
        <p className="flex shrink-0 items-center gap-1 text-faint max-md:hidden">
          <KeyHint>J</KeyHint> <KeyHint>K</KeyHint> move <KeyHint>F</KeyHint> fields
          {decisive.length > 0 && (
            <>
              <KeyHint>D</KeyHint> decisive
            </>
          )}
        </p>
      </div>
      <div className="flex min-h-6 flex-wrap items-center gap-x-4">
        {placed ? (
          <span>
            {formatNumber(before)} before it · {formatNumber(after)} after it ·{" "}
            {nearest ? (
              <TextButton className="min-h-6" title="Go to the nearest" onClick={() => onGo(nearest)}>
                {formatNumber(unordered)} unordered
              </TextButton>
            ) : (
              "none unordered"
            )}
          </span>
        ) : (
          "Nothing is known to be before or after it."
        )}
        <Links label="Caused by" entries={causes} onGo={onGo} />
        <Links label="Led to" entries={effects} onGo={onGo} />
        <Links label="Decisive" entries={decisive} onGo={onGo} />
        {action && (
          <PageLink to="/review" params={{ action, view: "decided" }}>
            Open its action
          </PageLink>
        )}
      </div>
    </section>
  );
}
