"use client";

import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { LinkRow, Rows } from "@/components/settings/rows";
import { ReadOnly, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import { RelativeTime } from "@/components/ui/time";
import { TracesFrame } from "../traces-frame";
import { AgentMark, sizeInWords } from "./collection-marks";
import { ImportButton } from "./import-button";
import { WaysIn } from "./ways-in";

export function CollectionsScreen(): ReactNode {
  const { account, can, href } = useConsole();
  const list = useApiList("GET /collections", { account: account.id }, (page) => page);
  const empty = (
    <Empty icon={FolderOpen} title="No collections yet">
      The first traces that are sent under a name begin one. This account’s own runs need no importing.
    </Empty>
  );
  return (
    <TracesFrame>
      <Section
        wide
        title="Collections"
        lead="Runs that were recorded elsewhere. A collection grows as more arrive."
        actions={can("trace.add") ? <ImportButton primary /> : <ReadOnly />}
      >
        <Paged list={list} what="the collections" empty={empty}>
          {(collections) => (
            <Rows label="Collections">
              {collections.map(({ name, traces, agent, updated_at }) => (
                <LinkRow
                  key={name}
                  href={href(`/traces/collections/${name}`)}
                  title={name}
                  note={
                    <>
                      Last added to <RelativeTime at={updated_at} />
                    </>
                  }
                >
                  <span className="mr-2">{sizeInWords(traces)}</span>
                  <AgentMark agent={agent} />
                </LinkRow>
              ))}
            </Rows>
          )}
        </Paged>
        {list.data && <WaysIn />}
      </Section>
    </TracesFrame>
  );
}
