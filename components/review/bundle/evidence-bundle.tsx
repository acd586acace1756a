import { memo, type ReactNode } from "react";
import type { Bundle } from "@/lib/contracts/bundle";
import { ApprovalPart } from "./approval-part";
import { ExecutionPart } from "./execution-part";
import { HiddenWarning } from "./hidden-warning";
import { InputRefsPart } from "./input-refs-part";
import { Narrative } from "./narrative";
import { PayloadPart } from "./payload-part";
import { PolicyPart } from "./policy-part";
import { RelatedActions } from "./related-actions";
import { useRelated } from "./use-related";

const COLUMN_CLASS = "contents min-w-0 flex-col gap-3 @3xl:flex";

export const EvidenceBundle = memo(function EvidenceBundle({ bundle }: { bundle: Bundle }): ReactNode {
  const hasTarget = bundle.proposed_action.target !== "";
  const related = useRelated(bundle);
  return (
    <div className="@container space-y-3">
      <HiddenWarning bundle={bundle} />
      {/* Side by side, so that the payload is in view, and can be checked against what it rests on. */}
      <div className="grid items-start gap-3 @3xl:grid-cols-2">
        <div className={COLUMN_CLASS}>
          <InputRefsPart bundle={bundle} />
          <PolicyPart bundle={bundle} />
          <div className="order-last min-w-0 space-y-3 empty:hidden">
            {hasTarget && <RelatedActions related={related} />}
            {bundle.narrative && <Narrative caption="The agent says (unverified)" text={bundle.narrative} />}
          </div>
        </div>
        <div className={COLUMN_CLASS}>
          <PayloadPart action={bundle.proposed_action} />
          <ApprovalPart bundle={bundle} />
          <ExecutionPart bundle={bundle} />
        </div>
      </div>
    </div>
  );
});
