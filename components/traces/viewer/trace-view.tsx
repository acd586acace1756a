import { type ReactNode, useMemo } from "react";
import { Card } from "@/components/ui/card";
import type { Trace } from "@/lib/contracts/trace";
import { outcomeOf } from "@/lib/domain/trace/trace";
import { AboutTrace } from "./about-trace";
import { EventsPane } from "./events-pane";
import { timelineOf } from "./timeline";
import { TraceNotices } from "./trace-notices";
import { VerdictTag } from "./verdict-tag";
import type { Verdict } from "./verdicts";

interface TraceViewProps {
  trace: Trace;
  /** It is one of the account's own runs. */
  own?: boolean;
  /** The one whose decisive events are highlighted. */
  verdict?: Verdict;
  /** Where the outcome comes from. */
  outcome?: ReactNode;
  /** Cards, which follow the outcome. */
  children: ReactNode;
}

/** A trace's events, and beside them what is said of it. */
export function TraceView({ trace, own = false, verdict, outcome, children }: TraceViewProps): ReactNode {
  const timeline = useMemo(() => timelineOf(trace), [trace]);
  const status = useMemo(() => outcomeOf(trace), [trace]);
  return (
    <div className="flex max-lg:shrink-0 max-lg:flex-col lg:min-h-0 lg:flex-1">
      <EventsPane own={own} timeline={timeline} objection={verdict?.objection}>
        <TraceNotices trace={trace} timeline={timeline} verdict={verdict} />
      </EventsPane>
      <aside
        aria-label="Verdicts"
        className="relative shrink-0 space-y-3 p-4 max-lg:border-t lg:w-80 lg:overflow-y-auto lg:border-l xl:w-92"
      >
        <Card title="Outcome" aside={<VerdictTag status={status} />}>
          {outcome ?? (
            <p className="text-sm text-soft">Whether it reached its goal, as its source records it.</p>
          )}
        </Card>
        {children}
        <AboutTrace trace={trace} timeline={timeline} />
      </aside>
    </div>
  );
}
