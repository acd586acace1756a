import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { FoldedText } from "@/components/ui/folded-text";
import type { Bundle } from "@/lib/contracts/bundle";
import { ApprovalPart } from "./approval-part";
import { ExecutionPart } from "./execution-part";
import { HiddenWarning } from "./hidden-warning";
import { InputRefsPart } from "./input-refs-part";
import { PayloadPart } from "./payload-part";
import { PolicyPart } from "./policy-part";
import { RelatedActions, UnsettledWarning } from "./related-actions";

export function EvidenceBundle({ bundle }: { bundle: Bundle }): ReactNode {
  const hasTarget = bundle.proposed_action.target !== "";
  const related = useApi("GET /actions/{id}/related", { params: { id: bundle.id } }, { enabled: hasTarget });
  return (
    <div className="@container space-y-3">
      <HiddenWarning bundle={bundle} />
      {hasTarget && <UnsettledWarning related={related.data?.items ?? []} />}
      <InputRefsPart bundle={bundle} />
      <PolicyPart bundle={bundle} />
      <PayloadPart action={bundle.proposed_action} />
      {hasTarget && <RelatedActions related={related} />}
      <div className="grid gap-3 @2xl:grid-cols-2">
        <ApprovalPart bundle={bundle} />
        <ExecutionPart bundle={bundle} />
      </div>
      {bundle.narrative && (
        <figure className="border-l-3 py-0.5 pl-3.5">
          <figcaption className="text-sm text-faint">The agent says (unverified)</figcaption>
          <blockquote className="text-soft">
            <FoldedText>{bundle.narrative}</FoldedText>
          </blockquote>
        </figure>
      )}
    </div>
  );
}
