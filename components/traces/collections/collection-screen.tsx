"use client";

import type { ReactNode } from "react";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { ReadOnly } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { RelativeTime } from "@/components/ui/time";
import type { Collection } from "@/lib/contracts/collection";
import { DeleteButton } from "../cohorts/delete-button";
import { MakeCohortLink } from "../cohorts/make-cohort-link";
import { CollectionImports, CollectionTraces } from "./collection-lists";
import { AgentMark, sizeInWords } from "./collection-marks";
import { ImportButton } from "./import-button";
import { WaysIn } from "./ways-in";

const LIST = { name: "Collections", path: "/traces/collections" };

function CollectionView({ name, traces, agent, updated_at }: Collection): ReactNode {
  const { account, can } = useConsole();
  const deletion = useApiMutation("DELETE /collections/{name}");
  return (
    <>
      <PageHeading
        back={LIST}
        title={name}
        about={
          <>
            <span>
              {sizeInWords(traces)} · last added to <RelativeTime at={updated_at} />
            </span>
            <AgentMark agent={agent} />
          </>
        }
        actions={
          <>
            {can("trace.add") ? <ImportButton into={name} /> : <ReadOnly />}
            <MakeCohortLink from={{ collection: name }} />
            <DeleteButton
              noun="collection"
              {...{ name, deletion }}
              request={{ account: account.id, params: { name } }}
              list={LIST.path}
            >
              This deletes its {sizeInWords(traces)} for good. It is refused while a cohort holds any of them.
            </DeleteButton>
          </>
        }
      />
      <div className="grid grid-cols-1 items-start gap-3 p-4 md:px-6 xl:grid-cols-[minmax(0,1fr)_26rem]">
        <CollectionTraces name={name} />
        <div className="space-y-3">
          <CollectionImports name={name} />
          <WaysIn name={name} />
        </div>
      </div>
    </>
  );
}

export function CollectionScreen({ name }: { name: string }): ReactNode {
  const found = useApi("GET /collections/{name}", { account: useConsole().account.id, params: { name } });
  return (
    <NamedPage noun="collection" query={found}>
      {(collection) => <CollectionView {...collection} />}
    </NamedPage>
  );
}
