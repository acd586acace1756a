"use client";

import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useApi, useApiList } from "@/components/api/use-api";
import { EvidenceButton } from "@/components/audit/evidence-button";
import { ResolvingPaused } from "@/components/explorer/end-simulation";
import { useScenario, WHAT_IF } from "@/components/explorer/scenario";
import { ActionObligations } from "@/components/obligations/action-obligations";
import { RiskTag, StatusTag } from "@/components/review/status-tag";
import { hrefIn, useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Bundle } from "@/lib/contracts/bundle";
import { HandlingCard } from "../handling/handling-card";
import { MoreButton } from "@/components/ui/more-button";
import { EffectCard } from "./effect-card";
import { FindingsCard } from "./findings-card";
import { IncidentCard } from "./incident-card";
import { InvestigationFrame } from "./investigation-frame";
import { OutcomeCard } from "./outcome-card";
import { RelativesCard } from "./relatives-card";
import { Timeline } from "./timeline";

function About({ bundle: { id, status, risk, actor, created_at } }: { bundle: Bundle }): ReactNode {
  const { href } = useConsole();
  return (
    <>
      <StatusTag status={status} />
      <RiskTag risk={risk} />
      <span>
        <code className="text-xs select-all">{id}</code> · proposed <RelativeTime at={created_at} /> by{" "}
        <Text>{actor}</Text>
      </span>
      <Link href={href("/review", { action: id })} prefetch={false} className={LINK_CLASS}>
        Evidence bundle
      </Link>
    </>
  );
}

function Investigation({ bundle }: { bundle: Bundle }): ReactNode {
  const { id, account } = bundle;
  const kin = useApi("GET /actions/{id}/kin", { params: { id } });
  const incidents = useApiList(
    "GET /incidents",
    { account, query: { action_id: id, state: "all" } },
    (page) => page,
  );
  const simulating = useScenario(WHAT_IF).active;
  const whole = incidents.isSuccess && !incidents.hasNextPage && kin.isSuccess;
  return (
    <InvestigationFrame
      title={bundle.summary}
      about={<About bundle={bundle} />}
      below={<ActionObligations bundle={bundle} />}
      side={
        <>
          {simulating ? <ResolvingPaused /> : <OutcomeCard bundle={bundle} />}
          <HandlingCard subject={id} />
        </>
      }
      lead={
        <>
          <FindingsCard
            bundle={bundle}
            context={
              whole
                ? {
                    incidents: incidents.data,
                    twins: kin.data.twins,
                    strayEffect: kin.data.stray_effect !== null,
                  }
                : null
            }
          />
          {incidents.data?.map((incident) => (
            <IncidentCard key={incident.id} incident={incident} />
          ))}
          <MoreButton query={incidents}>Show more incidents</MoreButton>
          <EffectCard bundle={bundle} incidents={incidents.data ?? []} />
        </>
      }
    >
      <Timeline actionId={id} />
      <RelativesCard query={kin} />
    </InvestigationFrame>
  );
}

export function ActionPage({ id }: { id: string }): ReactNode {
  const { account } = useConsole();
  const query = useApi("GET /actions/{id}", { params: { id } });
  // A link that names no account opens in the last one used, which may not be the action's.
  if (query.data && query.data.account !== account.id)
    redirect(hrefIn(query.data.account, `/operations/actions/${id}`));
  return (
    <Loaded query={query} what="the action" ifErased={<EvidenceButton kind="action" id={id} />}>
      {(bundle) => <Investigation bundle={bundle} />}
    </Loaded>
  );
}
