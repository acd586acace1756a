import { keepPreviousData } from "@tanstack/react-query";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { ChangedFacts, useFacts } from "@/components/review/bundle/source-facts";
import { WaiveButton } from "@/components/review/decide/waive-button";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Obligation } from "@/lib/contracts/obligation";
import { actionGraph } from "./action-graph";
import { InvalidationHistory } from "./invalidation-history";
import { ObligationsView } from "./obligations-view";

function showEvent(seq: number | null): void {
  setUrlParams({ event: seq === null ? null : String(seq) }, "push");
}

function BackToNow(): ReactNode {
  return <TextButton onClick={() => showEvent(null)}>Back to now</TextButton>;
}

/** What is only true of the present, and so is left out of an earlier graph. */
function Present({ bundle, obligation }: { bundle: Bundle; obligation: Obligation }): ReactNode {
  const facts = useFacts(bundle).data?.items.find(({ ref }) => `source:${ref}` === obligation.id);
  return (
    <>
      {facts && obligation.status === "fail" && <ChangedFacts facts={facts} />}
      <WaiveButton bundle={bundle} obligation={obligation} />
    </>
  );
}

/**
 * An action's graph with its invalidation history. It keeps `event`, `obligation` and `layout` in the URL.
 * It is for the browser only, and fetches the graph library when a graph is first shown.
 */
export function ObligationsPanel({ bundle }: { bundle: Bundle }): ReactNode {
  const seq = /^[1-9]\d{0,8}$/.exec(useUrlParams().get("event") ?? "")?.[0];
  const earlier = useApi(
    "GET /actions/{id}/events/{seq}/graph",
    { params: { id: bundle.id, seq: seq ?? "" } },
    { enabled: seq !== undefined, staleTime: "static", placeholderData: keepPreviousData },
  );
  const past = seq === undefined ? undefined : earlier.data;

  const notice = past ? (
    <Notice tone="accent" icon={History} role="status">
      As it stood after the chosen line, <RelativeTime at={past.at} />. <BackToNow />
    </Notice>
  ) : (
    earlier.error && (
      <Notice tone="fail" role="alert">
        Event {seq} could not be loaded, so this is the present. <Text>{earlier.error.detail}</Text>{" "}
        <BackToNow />
      </Notice>
    )
  );

  return (
    <ObligationsView
      {...actionGraph(past ?? bundle)}
      notice={notice}
      more={(obligation) => !past && <Present bundle={bundle} obligation={obligation} />}
    >
      <InvalidationHistory
        actionId={bundle.id}
        chosenSeq={seq === undefined ? null : Number(seq)}
        onChoose={showEvent}
      />
    </ObligationsView>
  );
}
