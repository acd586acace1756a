import type { ReactNode } from "react";
import { ChangedFacts, useFacts } from "@/components/review/bundle/source-facts";
import { WaiveButton } from "@/components/review/decide/waive-button";
import { useActionEvents } from "@/components/review/history/use-events";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Obligation } from "@/lib/contracts/obligation";
import { actionGraph } from "./action-graph";
import { ObligationsPanel, useEarlierGraph, useSimulation } from "./obligations-panel";

function Present({ bundle, obligation }: { bundle: Bundle; obligation: Obligation }): ReactNode {
  const facts = useFacts(bundle).data?.items.find(({ ref }) => `source:${ref}` === obligation.id);
  return (
    <>
      {facts && obligation.status === "fail" && <ChangedFacts facts={facts} />}
      <WaiveButton bundle={bundle} obligation={obligation} />
    </>
  );
}

export function ActionObligations({ bundle }: { bundle: Bundle }): ReactNode {
  return (
    <ObligationsPanel
      present={bundle}
      earlier={useEarlierGraph("GET /actions/{id}/events/{seq}/graph", (seq) => ({
        params: { id: bundle.id, seq },
      }))}
      events={useActionEvents(bundle.id)}
      simulation={useSimulation("GET /actions/{id}/simulation", bundle.id)}
      state={actionGraph}
      more={(obligation) => <Present bundle={bundle} obligation={obligation} />}
    />
  );
}
