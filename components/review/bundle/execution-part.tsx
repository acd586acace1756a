import Link from "next/link";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";
import { LINK_CLASS } from "@/components/ui/button";
import { Card, StepNumber } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Completion } from "@/lib/contracts/config";
import { isUnstarted } from "../decide/standing";
import { StatusTag } from "../status-tag";
import { OutcomeAccounts } from "./outcome-accounts";

const DONE_WHEN: Record<Completion, string> = {
  reported: "Its own report is enough to count it as done.",
  observed: "It counts as done once an observer sees the effect.",
};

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
        ? `The agent may start it once, and only while it is authorized. ${DONE_WHEN[bundle.execution.completion]}`
        : "It was never started, and now cannot be."}
    </p>
  );
}

export function ExecutionPart({ bundle }: { bundle: Bundle }): ReactNode {
  const { href } = useConsole();
  const { started_at, settled_by } = bundle.execution;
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
        <OutcomeAccounts execution={bundle.execution} startedAt={started_at} />
      )}
      {settled_by === "report" && (
        <p className="text-sm text-faint">This is the agent’s word. It was not independently observed.</p>
      )}
      {bundle.status === "unresolved" && (
        <Notice tone="unknown">
          Nobody knows whether it took effect, so it must not be retried yet.{" "}
          <Link href={href(`/operations/actions/${bundle.id}`)} prefetch={false} className={LINK_CLASS}>
            Investigate it
          </Link>
        </Notice>
      )}
    </Card>
  );
}
