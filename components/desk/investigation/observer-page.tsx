"use client";

import { Radar } from "lucide-react";
import type { ReactNode } from "react";
import { useObservers } from "@/components/settings/use-whole-list";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import { RelativeTime } from "@/components/ui/time";
import { exactSpan, formatNumber } from "@/components/ui/wording";
import type { Observer } from "@/lib/contracts/desk";
import { DESK_TIMING } from "@/lib/contracts/desk-timing";
import { observerSubject } from "@/lib/domain/investigation/observer-words";
import { counted } from "@/lib/domain/text/phrases";
import { HandlingCard } from "../handling/handling-card";
import { ObserverTag, SHARED_TASKS } from "../observers-table";
import { InvestigationFrame } from "./investigation-frame";

function advice({ has_key }: Observer): string {
  if (!has_key) return "It has no live key. An admin can make an observer key of this name in Settings.";
  return `It has made no contact in the last ${exactSpan(DESK_TIMING.silenceMs)}. Check that it is running and can reach Obligo. It leaves the desk as soon as it makes contact.`;
}

function Investigation({ observer }: { observer: Observer }): ReactNode {
  const { name, silent, last_contact, waiting, contradicted } = observer;
  return (
    <InvestigationFrame
      title={name}
      about={<ObserverTag observer={observer} />}
      side={<HandlingCard subject={observerSubject(name)} />}
      lead={
        <Card title="Observer">
          {silent && <Notice tone="unknown">{advice(observer)}</Notice>}
          <Facts>
            <Fact label="Last contact">{last_contact ? <RelativeTime at={last_contact} /> : "Never"}</Fact>
            <Fact label="Contradicted">{contradicted === 0 ? "Never" : counted(contradicted, "time")}</Fact>
          </Facts>
        </Card>
      }
    >
      <Card title="Waiting on it">
        <Facts>
          <Fact label="Checks to judge">{formatNumber(waiting.checks)}</Fact>
          <Fact label="Sources to read">{formatNumber(waiting.sources)}</Fact>
          <Fact label="Shared tasks">{formatNumber(waiting.shared)}</Fact>
          {waiting.since && (
            <Fact label="Oldest">
              <RelativeTime at={waiting.since} />
            </Fact>
          )}
        </Facts>
        <p className="text-sm text-faint">{SHARED_TASKS}</p>
      </Card>
    </InvestigationFrame>
  );
}

export function ObserverPage({ name }: { name: string }): ReactNode {
  return (
    <Loaded query={useObservers()} what="the observer">
      {(observers) => {
        const observer = observers.find((each) => each.name === name);
        return observer ? (
          <Investigation observer={observer} />
        ) : (
          <Empty icon={Radar} title="There is no such observer" />
        );
      }}
    </Loaded>
  );
}
