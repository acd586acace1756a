import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { NamedPage } from "@/components/datasets/named-page";
import { PageHeading } from "@/components/datasets/page-heading";
import { EraseLink } from "@/components/erasure/erase-link";
import { READ_ONCE } from "@/components/overview/read-once";
import { useConsole } from "@/components/shell/use-console";
import { RelativeTime } from "@/components/ui/time";
import { TraceView } from "./trace-view";
import { UnjudgedCard } from "./unjudged-card";

export function ImportedTrace({ id }: { id: string }): ReactNode {
  const query = useApi("GET /traces/{id}", { account: useConsole().account.id, params: { id } }, READ_ONCE);
  return (
    <NamedPage noun="trace" query={query}>
      {({ name, collection, created_at, trace }) => (
        <>
          <PageHeading
            back={{ name: collection, path: `/traces/collections/${collection}` }}
            title={name}
            actions={<EraseLink kind="trace" id={id} />}
            about={
              <span>
                Imported <RelativeTime at={created_at} />
              </span>
            }
          />
          <TraceView trace={trace}>
            <UnjudgedCard collection={collection} />
          </TraceView>
        </>
      )}
    </NamedPage>
  );
}
