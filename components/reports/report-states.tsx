import clsx from "clsx";
import { BellOff, Clock, History, LoaderCircle, type LucideIcon, MailWarning, Minus } from "lucide-react";
import type { ReactNode } from "react";
import { Tag } from "@/components/ui/tag";
import type { Tone } from "@/components/ui/tone";
import type { DeliveryState, ExecutionState, ReleaseState, ReportLine } from "@/lib/contracts/report";

export interface StateLook {
  word: string;
  tone: Tone;
  icon?: LucideIcon;
}

export const EXECUTIONS: Record<ExecutionState, StateLook> = {
  running: { word: "Running", tone: "accent", icon: LoaderCircle },
  completed: { word: "Completed", tone: "pass" },
  failed: { word: "Failed", tone: "fail" },
};

export const RELEASES: Record<ReleaseState, StateLook> = {
  blocked: { word: "Blocked", tone: "fail" },
  "awaiting-review": { word: "Awaiting review", tone: "accent", icon: Clock },
  released: { word: "Released", tone: "pass" },
  "released-limited": { word: "Released as limited", tone: "unknown" },
  stale: { word: "Stale", tone: "fail", icon: History },
};

export const DELIVERIES: Record<DeliveryState, StateLook> = {
  "not-released": { word: "Not released", tone: "neutral", icon: Minus },
  pending: { word: "Not delivered yet", tone: "unknown" },
  overdue: { word: "Overdue", tone: "fail", icon: MailWarning },
  dismissed: { word: "Undelivered, dismissed", tone: "neutral", icon: BellOff },
  delivered: { word: "Delivered", tone: "pass" },
};

export function StateTag({ word, ...look }: StateLook): ReactNode {
  return <Tag {...look}>{word}</Tag>;
}

type States = Pick<ReportLine, "execution" | "release" | "delivery">;

export function DeliveryTag({ delivery: { state, delivered } }: Pick<States, "delivery">): ReactNode {
  return <StateTag {...DELIVERIES[state]} {...(delivered?.late && { word: "Delivered late" })} />;
}

/** Three facts that are never merged: a report can be completed and blocked at once. */
export function ReportStates({ report, className }: { report: States; className?: string }): ReactNode {
  const { execution, release, delivery } = report;
  const states = {
    Execution: <StateTag {...EXECUTIONS[execution]} />,
    Release: <StateTag {...RELEASES[release]} />,
    Delivery: <DeliveryTag delivery={delivery} />,
  };
  return (
    <dl className={clsx("flex flex-wrap gap-x-4 gap-y-1", className)}>
      {Object.entries(states).map(([name, tag]) => (
        <div key={name} className="flex items-center gap-1.5">
          <dt className="text-sm text-faint">{name}</dt>
          <dd className="flex">{tag}</dd>
        </div>
      ))}
    </dl>
  );
}
