import type { ReactNode } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import { HiddenWarning } from "../bundle/hidden-warning";
import { EffectTag, PolicyReasons } from "../bundle/policy-part";
import { Safeguards } from "../bundle/safeguards";
import { BindingSentence, type Expiry } from "../decide/binding-sentence";
import { describeStanding, mayApprove } from "../decide/standing";
import { comparedBundle } from "../payload/compared";
import { Differences } from "../payload/differences";

function Consequence({ after, expiry }: { after: Bundle; expiry: Expiry }): ReactNode {
  if (mayApprove(after)) return <BindingSentence bundle={after} expiry={expiry} />;
  if (after.status === "denied")
    return (
      <Notice tone="fail" role="alert">
        This edit would be denied for good, so it cannot be saved. Go back and change it.
      </Notice>
    );
  return (
    <Notice tone="accent">
      {after.status === "authorized" ? (
        <>
          With this edit it waits for nobody. Once you save, <Text>{after.actor}</Text> may start it at once.
        </>
      ) : (
        <>
          You can save this edit, but not approve it. <Text>{describeStanding(after)}</Text>
        </>
      )}
    </Notice>
  );
}

/** What an edit changes, and what the rules then make of the action. */
export function EditPreview({
  before,
  after,
  expiry,
}: {
  before: Bundle;
  after: Bundle;
  expiry: Expiry;
}): ReactNode {
  return (
    <>
      <p className="text-lg font-semibold">
        <FoldedText room={200}>{after.summary}</FoldedText>
      </p>
      <Differences before={comparedBundle(before)} after={comparedBundle(after)} />
      <HiddenWarning bundle={after} />
      <div className="space-y-1.5 rounded-md border px-3 py-2">
        <h3 className="flex justify-between font-semibold">
          Policy decision after the edit <EffectTag effect={after.policy_decision.effect} />
        </h3>
        <PolicyReasons bundle={after} />
        <Safeguards obligations={after.obligations} />
      </div>
      {before.approval.given > 0 && <Notice>Saving voids the approvals given so far.</Notice>}
      <Consequence after={after} expiry={expiry} />
    </>
  );
}
