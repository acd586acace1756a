import type { ReactNode } from "react";
import { CAUSES } from "@/components/obligations/causes";
import { LINK_CLASS } from "@/components/ui/button";
import { Card, StepNumber } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { ApprovalRequirement, Bundle, Decision } from "@/lib/contracts/bundle";
import { counted } from "@/lib/domain/text/phrases";
import { ActionLink } from "../action-link";
import { isUnstarted } from "../decide/standing";

function ApprovalTag({ bundle }: { bundle: Bundle }): ReactNode {
  const { state, given, required } = bundle.approval;
  switch (state) {
    case "not-required":
      return <Tag>Not required</Tag>;
    case "pending":
      return isUnstarted(bundle) ? (
        <Tag tone="unknown">
          {given} of {required}
        </Tag>
      ) : (
        <Tag>Not given</Tag>
      );
    case "approved":
      return <Tag tone="pass">Approved</Tag>;
    case "rejected":
      return <Tag tone="fail">Rejected</Tag>;
  }
}

function describeRequirement({ rule, group, required, given, separate_duties }: ApprovalRequirement): string {
  const from = group === null ? "any reviewer" : `the group ${group}`;
  const barred = separate_duties ? ", but not from whoever asked for or edited it" : "";
  const progress = given > 0 && given < required ? ` It has ${given}.` : "";
  return `${rule === null ? "It needs" : `The rule “${rule}” asks for`} ${counted(required, "approval")} from ${from}${barred}.${progress}`;
}

function Reason({ children }: { children: string | null }): ReactNode {
  return (
    children && (
      <blockquote className="text-soft">
        <FoldedText room={300}>{children}</FoldedText>
      </blockquote>
    )
  );
}

function DecisionLine({ decision, unstarted }: { decision: Decision; unstarted: boolean }): ReactNode {
  const { by, at, expires_at, void_cause, reason } = decision;
  return (
    <li>
      <span className={decision.void ? "text-faint line-through" : undefined}>
        <Text className="font-semibold">{by.name}</Text>{" "}
        {decision.decision === "approve" ? "approved" : "rejected"} <RelativeTime at={at} />
      </span>
      {decision.void && <span className="text-soft"> Void{void_cause && `: ${CAUSES[void_cause]}`}.</span>}
      {!decision.void && unstarted && expires_at && (
        <span className="text-soft">
          ; it lapses <RelativeTime at={expires_at} />
        </span>
      )}
      <Reason>{reason}</Reason>
    </li>
  );
}

export function ApprovalPart({ bundle }: { bundle: Bundle }): ReactNode {
  const { state, requirements, revocation, repeat_of, decisions } = bundle.approval;
  return (
    <Card title="Approval" mark={<StepNumber number={4} />} aside={<ApprovalTag bundle={bundle} />}>
      <ul className="space-y-1">
        {state === "not-required" && (
          <li className="text-soft">
            {bundle.status === "denied"
              ? "Nobody can approve a denied action."
              : "The config asks for no person’s approval."}
          </li>
        )}
        {requirements.map((requirement, index) => (
          <li key={index} className="text-soft">
            <Text>{describeRequirement(requirement)}</Text>
          </li>
        ))}
        {repeat_of && (
          <li>
            It repeats{" "}
            <ActionLink actionId={repeat_of} className={LINK_CLASS}>
              an action
            </ActionLink>{" "}
            that was rejected or revoked within a day.
          </li>
        )}
        {decisions.map((decision) => (
          <DecisionLine key={decision.id} decision={decision} unstarted={isUnstarted(bundle)} />
        ))}
        {revocation && (
          <li>
            <Text className="font-semibold">{revocation.by.name}</Text> revoked it{" "}
            <RelativeTime at={revocation.at} />
            <Reason>{revocation.reason}</Reason>
          </li>
        )}
      </ul>
    </Card>
  );
}
