import type { ReactNode } from "react";
import { Fact, Facts } from "@/components/ui/facts";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Execution } from "@/lib/contracts/bundle";
import { SIGHTINGS } from "../history/describe-event";

const ROOM = 300;

function ProviderRef({ value }: { value: string | null }): ReactNode {
  return (
    value !== null && (
      <span className="block text-soft">
        <span className="text-sm text-faint">Provider’s ref</span> <Text mono>{value}</Text>
      </span>
    )
  );
}

function Words({ children }: { children: string | null }): ReactNode {
  return (
    children && (
      <blockquote className="text-soft">
        <FoldedText room={ROOM}>{children}</FoldedText>
      </blockquote>
    )
  );
}

/** What each of agent, observers and operator has said, never merged into one. */
export function OutcomeAccounts({
  execution,
  startedAt,
}: {
  execution: Execution;
  startedAt: string;
}): ReactNode {
  const { report, sightings, resolution, settle_by, settled_by, completion } = execution;
  return (
    <Facts>
      <Fact label="Started">
        <RelativeTime at={startedAt} />
        {settled_by === null && settle_by && (
          <>
            ; outcome due <RelativeTime at={settle_by} />
          </>
        )}
      </Fact>
      <Fact label="The agent reports">
        {report ? (
          <>
            {report.result}, <RelativeTime at={report.at} />
            <ProviderRef value={report.provider_ref} />
            <Words>{report.detail}</Words>
          </>
        ) : (
          "Nothing so far"
        )}
      </Fact>
      {(completion === "observed" || sightings.length > 0) && (
        <Fact label="Observed">
          {sightings.length === 0 && "Nothing so far"}
          {sightings.map(({ observation, saw, provider_ref, by, at }) => (
            <p key={observation}>
              <Text>{by.name}</Text> {SIGHTINGS[saw]}, <RelativeTime at={at} />
              <ProviderRef value={provider_ref} />
            </p>
          ))}
        </Fact>
      )}
      {resolution && (
        <Fact label="Resolved">
          <Text>{`As ${resolution.result}, by ${resolution.by.name}, who checked ${resolution.system}`}</Text>
          , <RelativeTime at={resolution.at} />
          {resolution.overruled && <strong className="font-semibold">. Later word has reopened it.</strong>}
          <Words>{resolution.evidence}</Words>
        </Fact>
      )}
    </Facts>
  );
}
