"use client";

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { Loaded } from "@/components/ui/states";
import type { Incident } from "@/lib/contracts/incident";
import { HandlingCard } from "../handling/handling-card";
import { ObservedEffect } from "./effect-card";
import { IncidentCard, IncidentTag } from "./incident-card";
import { InvestigationFrame } from "./investigation-frame";
import { RelativesList } from "./relatives-card";

const SHOWN = 10;

function OnTarget({ target }: { target: string }): ReactNode {
  const account = useConsole().account.id;
  const query = useApi("GET /actions", { account, query: { target, limit: SHOWN } });
  return (
    <Card title="Related actions">
      <Loaded query={query} what="the related actions">
        {({ items, next_cursor }) =>
          items.length === 0 ? (
            <p className="text-faint">No action was ever proposed on this target.</p>
          ) : (
            <RelativesList title="Same target" items={items} more={next_cursor !== null} />
          )
        }
      </Loaded>
    </Card>
  );
}

function Investigation({ incident }: { incident: Incident }): ReactNode {
  const { id, operation, target, observation_id } = incident;
  return (
    <InvestigationFrame
      title={target === "" ? operation : `${operation} on ${target}`}
      about={
        <>
          <IncidentTag incident={incident} />
          <code className="text-xs select-all">{id}</code>
        </>
      }
      side={<HandlingCard subject={id} />}
      lead={
        <>
          <IncidentCard incident={incident} />
          {observation_id !== null && (
            <Card title="Observed effect">
              <ObservedEffect id={observation_id} />
            </Card>
          )}
        </>
      }
    >
      {target !== "" && <OnTarget target={target} />}
    </InvestigationFrame>
  );
}

/** An incident that has an action is looked into on that action's page. */
export function IncidentPage({ id }: { id: string }): ReactNode {
  const { account, href } = useConsole();
  const query = useApi("GET /incidents/{id}", { account: account.id, params: { id } });
  if (query.data?.action_id) redirect(href(`/operations/actions/${query.data.action_id}`));
  return (
    <Loaded query={query} what="the incident">
      {(incident) => <Investigation incident={incident} />}
    </Loaded>
  );
}
