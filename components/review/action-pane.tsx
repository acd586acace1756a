import { type ReactNode, useState } from "react";
import { codeOf, OnDemand } from "@/components/api/on-demand";
import { useApi } from "@/components/api/use-api";
import type { Bundle } from "@/lib/contracts/bundle";
import { ActionHeading } from "./action-heading";
import { EvidenceBundle } from "./bundle/evidence-bundle";
import { CasePane, type PaneProps } from "./case-pane";
import { CaseTabs } from "./case-tabs";
import { DecisionBar } from "./decide/decision-bar";
import { RevealContext, useReveal } from "./secrets/use-reveal";

const HISTORY = codeOf("the history", () => import("./history/action-history"));
const OBLIGATIONS = codeOf("the obligations", () => import("@/components/obligations/action-obligations"));

function OpenAction({
  bundle,
  tab,
  outdated,
  ...bar
}: { bundle: Bundle; outdated: boolean } & Omit<PaneProps, "id">): ReactNode {
  // The version that this person has read. Decisions carry its binding, never that of a later one.
  const [seen, setSeen] = useState(bundle);
  const reveal = useReveal(bundle);
  return (
    <RevealContext value={reveal}>
      <CaseTabs
        kind="action"
        tab={tab}
        heading={<ActionHeading bundle={bundle} />}
        obligations={bundle.obligations}
        panels={{
          bundle: <EvidenceBundle bundle={bundle} />,
          obligations: (
            <OnDemand code={OBLIGATIONS}>
              {({ ActionObligations }) => <ActionObligations bundle={bundle} />}
            </OnDemand>
          ),
          history: (
            <OnDemand code={HISTORY}>
              {({ ActionHistory }) => <ActionHistory actionId={bundle.id} />}
            </OnDemand>
          ),
        }}
        outdated={outdated}
        bar={<DecisionBar bundle={bundle} seen={seen} onSeen={setSeen} {...bar} />}
      />
    </RevealContext>
  );
}

export function ActionPane({ id, ...rest }: PaneProps): ReactNode {
  const query = useApi("GET /actions/{id}", { params: { id } });
  return (
    <CasePane kind="action" id={id} query={query}>
      {(bundle) => <OpenAction bundle={bundle} outdated={query.isError} {...rest} />}
    </CasePane>
  );
}
