import type { ReactNode } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Trace } from "@/lib/contracts/trace";
import { counted } from "@/lib/domain/text/phrases";
import type { Timeline } from "./timeline";
import type { Verdict } from "./verdicts";

const ROOM = 240;
const SAYS = { pass: "passes.", fail: "fails.", unknown: "is unknown." };

function VerdictNotice({ verdict: { property, status, objection } }: { verdict: Verdict }): ReactNode {
  return (
    <Notice tone={status} role="status">
      <strong className="font-semibold">
        <Text>{property.id}</Text> {SAYS[status]}
      </strong>{" "}
      <FoldedText room={ROOM}>
        {objection?.reason ?? "A pass rests on the whole trace, so no event is decisive."}
      </FoldedText>
    </Notice>
  );
}

interface TraceNoticesProps {
  trace: Trace;
  timeline: Timeline;
  verdict: Verdict | undefined;
}

/** What is said of the trace as a whole, and so has no place among its events. */
export function TraceNotices({
  trace: { faults },
  timeline: { contradiction },
  verdict,
}: TraceNoticesProps): ReactNode {
  return (
    <div className="max-h-2/5 shrink-0 space-y-2 overflow-y-auto border-b px-4 py-2 empty:hidden md:px-6">
      {verdict && <VerdictNotice verdict={verdict} />}
      {contradiction !== null && (
        <Notice tone="unknown">
          <strong className="font-semibold">This trace has no order.</strong> <Text>{contradiction}</Text> Its
          events are listed by stream and number.
        </Notice>
      )}
      {faults.length > 0 && (
        <Notice tone="unknown">
          <strong className="font-semibold">{counted(faults.length, "gap")} at no known place.</strong>{" "}
          <FoldedText room={ROOM}>{faults.join("\n")}</FoldedText>
        </Notice>
      )}
    </div>
  );
}
