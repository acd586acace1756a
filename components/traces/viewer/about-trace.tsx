import { memo, type ReactNode } from "react";
import { setUrlParams } from "@/components/shell/url-params";
import { TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import type { Trace } from "@/lib/contracts/trace";
import { counted } from "@/lib/domain/text/phrases";
import type { Timeline } from "./timeline";

const UNSEEN_EFFECTS = {
  hidden: "Its source does not show what was committed.",
  gated: "A call was started and nobody observed its effect, so more may have been committed than shows.",
};

/** How to read this trace, and what it cannot show. */
export const AboutTrace = memo(function AboutTrace({
  trace,
  timeline,
}: {
  trace: Trace;
  timeline: Timeline;
}): ReactNode {
  const { entries, streams, contradiction, partial } = timeline;
  if (entries.length === 0) return null;
  const gaps = entries.reduce((sum, entry) => sum + entry.gaps.length, 0);
  return (
    <Card title="About this trace">
      <ul className="space-y-1.5 text-sm text-soft">
        <li>
          {counted(entries.length, "event")} in {counted(streams.length, "stream")}.{" "}
          {contradiction === null &&
            "A thick line is a stream, and a thin one runs from a cause down to what it caused."}
        </li>
        {contradiction === null && partial && (
          <li>
            Some events have no known order, so higher does not always mean earlier. Each says whether it is
            before, after or unordered with the selected one.
          </li>
        )}
        {streams.some(({ crowded }) => crowded) && (
          <li>Streams that find no lane free share the last, without a line.</li>
        )}
        {gaps > 0 && (
          <li>
            It has{" "}
            <TextButton onClick={() => setUrlParams({ show: "gaps", q: null, event: null })}>
              {counted(gaps, "gap")}
            </TextButton>{" "}
            among its events.
          </li>
        )}
        {!entries.some(({ event }) => event.type === "completed") && (
          <li>It is unfinished: no event ends it.</li>
        )}
        {trace.effects !== "shown" && <li>{UNSEEN_EFFECTS[trace.effects]}</li>}
      </ul>
    </Card>
  );
});
