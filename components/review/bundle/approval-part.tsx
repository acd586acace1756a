import Link from "next/link";
import type { ReactNode } from "react";
import { GrantOffer } from "@/components/grants/grant-offer";
import { CAUSES } from "@/components/obligations/causes";
import { nameOf } from "@/components/obligations/obligation-name";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { Card, StepNumber } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { ApprovalRequirement, Bundle, Decision } from "@/lib/contracts/bundle";
import { counted, listed } from "@/lib/domain/text/phrases";
import { ActionLink } from "../action-link";
import { type CoveringGrant, grantsOf, isUnstarted } from "../decide/standing";

function ApprovalTag({ bundle }: { bundle: Bundle }): ReactNode {
  const { state, suspended, given, required } = bundle.approval;
  if (suspended && isUnstarted(bundle)) return <Tag tone="unknown">Suspended</Tag>;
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
        {decision.decision === "approve" ? "approved" : "rejected"} {decision.passkey && "with a passkey "}
        <RelativeTime at={at} />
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

function GrantLine({ grant, unstarted }: { grant: CoveringGrant; unstarted: boolean }): ReactNode {
  const { href } = useConsole();
  return (
    <li>
      <Text className="font-semibold">{grant.by.name}</Text> approved it in advance, by{" "}
      <Link href={href("/review/grants")} prefetch={false} className={LINK_CLASS}>
        a grant
      </Link>
      {unstarted && (
        <span className="text-soft">
          ; it lapses <RelativeTime at={grant.expires_at} />
        </span>
      )}
    </li>
  );
}

function Suspension({ obligations }: Pick<Bundle, "obligations">): ReactNode {
  const blockers = obligations.find(({ id }) => id === "approval")?.blocked_by ?? [];
  return (
    <Notice tone="unknown">
      It has its approvals, but they count only once this is met:{" "}
      <FoldedText room={200}>{listed(blockers.map(nameOf))}</FoldedText>
    </Notice>
  );
}

export function ApprovalPart({ bundle }: { bundle: Bundle }): ReactNode {
  const { state, suspended, requirements, passkey, revocation, repeat_of, decisions } = bundle.approval;
  return (
    <Card title="Approval" mark={<StepNumber number={4} />} aside={<ApprovalTag bundle={bundle} />}>
      {suspended && isUnstarted(bundle) && <Suspension obligations={bundle.obligations} />}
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
        {passkey && <li className="text-soft">Each approval and waiver must be confirmed with a passkey.</li>}
        {repeat_of && (
          <li>
            It repeats{" "}
            <ActionLink actionId={repeat_of} className={LINK_CLASS}>
              an action
            </ActionLink>{" "}
            that was rejected or revoked within a day.
          </li>
        )}
        {grantsOf(bundle).map((grant) => (
          <GrantLine key={grant.id} grant={grant} unstarted={isUnstarted(bundle)} />
        ))}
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
      <GrantOffer bundle={bundle} />
    </Card>
  );
}
