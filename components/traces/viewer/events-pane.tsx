import { ListX, SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { SearchBox } from "@/components/review/queue/search-box";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { formatNumber } from "@/components/ui/wording";
import type { Objection } from "@/lib/contracts/trace";
import { EventBrowser } from "./event-browser";
import { withContext } from "./rows";
import { searchEvents } from "./search-events";
import type { Timeline } from "./timeline";

interface EventsPaneProps {
  timeline: Timeline;
  own: boolean;
  /** Against the selected property, if the trace does not pass it. */
  objection: (Objection & { property: string }) | undefined;
  /** Notices, which sit above the events. */
  children: ReactNode;
}

/** Chooses which events show at first: those that match a search, else those of the view that is on. */
export function EventsPane({ timeline, own, objection, children }: EventsPaneProps): ReactNode {
  const { entries, byKey } = timeline;
  const params = useUrlParams();
  const q = params.get("q") ?? "";
  const matches = useMemo(() => (q === "" ? undefined : searchEvents(entries, q)), [entries, q]);
  const gaps = useMemo(() => entries.filter((entry) => entry.gaps.length > 0), [entries]);
  const decisive = objection?.events.flatMap((id) => byKey.get(id) ?? []) ?? [];

  const all = { value: "all", label: `All ${formatNumber(entries.length)}`, about: undefined };
  const views = [
    { value: "decisive", label: "Decisive", about: decisive },
    all,
    { value: "gaps", label: "Gaps", about: gaps },
  ].filter(({ about }) => about?.length !== 0);
  const view = views.find(({ value }) => value === params.get("show")) ?? views[0] ?? all;
  const named = byKey.get(params.get("event") ?? "");
  const wanted = (): number[] | undefined =>
    matches?.map(({ position }) => position) ??
    (view.about && [...view.about, ...(named ? [named] : [])].flatMap(withContext));

  return (
    <section aria-label="Events" className="flex min-w-0 flex-col max-lg:h-[78dvh] max-lg:shrink-0 lg:flex-1">
      <div className="flex shrink-0 items-center gap-3 border-b px-4 py-2 md:px-6">
        <SearchBox q={q} label="Search this trace" />
        <span role="status" className="text-sm text-soft empty:hidden">
          {matches && `${formatNumber(matches.length)} found`}
        </span>
        {(views.length > 1 || matches) && (
          <Segmented
            label="Events to show"
            value={matches ? "" : view.value}
            choices={views}
            onChange={(show) => setUrlParams({ show, q: null, ...(show !== "all" && { event: null }) })}
          />
        )}
      </div>
      {children}
      {entries.length === 0 ? (
        <Empty icon={ListX} tone="unknown" title="This trace has no events">
          Nothing can be said about what happened in it.
        </Empty>
      ) : matches?.length === 0 ? (
        <Empty icon={SearchX} title="No event matches">
          The search looks in every value of every event.
        </Empty>
      ) : (
        <EventBrowser
          key={JSON.stringify([q, view.value, objection?.property])}
          timeline={timeline}
          own={own}
          wanted={wanted}
          first={matches?.[0] ?? view.about?.[0] ?? decisive[0] ?? entries[0]}
          objection={objection}
        />
      )}
    </section>
  );
}
