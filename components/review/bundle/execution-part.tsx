import type { ReactNode } from "react";
import { usePulse } from "@/components/shell/use-pulse";
import { Card, StepNumber } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Bundle } from "@/lib/contracts/bundle";
import { isUnstarted } from "../decide/standing";
import { StatusTag } from "../status-tag";

function NotStarted({ bundle, held }: { bundle: Bundle; held: boolean }): ReactNode {
  if (held)
    return (
      <Notice tone="unknown">
        <strong className="font-semibold">The halt holds it.</strong> It is authorized, but cannot start until
        the account is resumed. Its deadlines keep running.
      </Notice>
    );
  return (
    <p className="text-soft">
      {isUnstarted(bundle)
        ? "The agent may start it once, and only while it is authorized."
        : "It was never started, and now cannot be."}
    </p>
  );
}

export function ExecutionPart({ bundle }: { bundle: Bundle }): ReactNode {
  const { started_at, settle_by, report } = bundle.execution;
  const held = usePulse().data?.halt.halted === true && bundle.status === "authorized";
  return (
    <Card
      title="Execution"
      mark={<StepNumber number={5} />}
      aside={
        started_at ? (
          <StatusTag status={bundle.status} />
        ) : (
          <Tag tone={held ? "unknown" : "neutral"}>{held ? "Held by the halt" : "Not started"}</Tag>
        )
      }
    >
      {started_at === null ? (
        <NotStarted bundle={bundle} held={held} />
      ) : (
        <Facts>
          <Fact label="Started">
            <RelativeTime at={started_at} />
          </Fact>
          <Fact label="The agent reports">
            {report ? (
              <>
                {report.result}, <RelativeTime at={report.at} />
              </>
            ) : (
              "Nothing so far"
            )}
            {!report && settle_by && (
              <>
                ; due <RelativeTime at={settle_by} />
              </>
            )}
          </Fact>
          {report?.provider_ref && (
            <Fact label="Provider’s ref">
              <Text mono>{report.provider_ref}</Text>
            </Fact>
          )}
          {report?.detail && (
            <Fact label="Detail">
              <FoldedText room={300}>{report.detail}</FoldedText>
            </Fact>
          )}
        </Facts>
      )}
      {report && report.result !== "unknown" && (
        <p className="text-sm text-faint">This is the agent’s word. It was not independently observed.</p>
      )}
    </Card>
  );
}
