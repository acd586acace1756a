import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { TimeLeft } from "@/components/ui/time";
import type { Bundle } from "@/lib/contracts/bundle";
import { RelatedMention } from "./bundle/related-actions";
import { useRelated } from "./bundle/use-related";
import { CaseHeading } from "./case-heading";
import { deadlineOf, isUnstarted } from "./decide/standing";
import { RiskTag, StatusTag } from "./status-tag";

export function ActionHeading({ bundle }: { bundle: Bundle }): ReactNode {
  const related = useRelated(bundle).data;
  return (
    <CaseHeading
      of={bundle}
      kind="action"
      tags={
        <>
          <StatusTag status={bundle.status} />
          <RiskTag risk={bundle.risk} />
          {isUnstarted(bundle) && <TimeLeft until={deadlineOf(bundle)} />}
        </>
      }
      verb="Proposed"
      since={
        bundle.revised_by && (
          <>
            {" "}
            · revision {bundle.revision}, by{" "}
            <Text className="font-medium text-soft">{bundle.revised_by.name}</Text>
          </>
        )
      }
    >
      {related && bundle.proposed_action.target !== "" && <RelatedMention {...related} />}
    </CaseHeading>
  );
}
