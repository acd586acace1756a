import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { SearchBox } from "@/components/review/queue/search-box";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { Paged } from "@/components/ui/paged";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { FORMAT_WORDS } from "./formats";
import { ImportSummary } from "./import-summary";

const IMPORTS_AT_FIRST = 5;

export function CollectionTraces({ name }: { name: string }): ReactNode {
  const q = useUrlParams().get("q") || undefined;
  const request = { account: useConsole().account.id, params: { name }, query: { q } };
  const list = useApiList("GET /collections/{name}/traces", request, (page) => page);
  const empty = <p className="text-soft">{q ? "No trace has that in its name." : "It has no traces."}</p>;
  return (
    <Card title="Traces">
      <SearchBox q={q} label="Search traces by name" />
      <Paged list={list} what="the traces" empty={empty}>
        {(traces) => (
          <ul className="-mx-4 divide-y border-t">
            {traces.map((trace) => (
              <li key={trace.id}>
                <PageLink
                  to="/traces/view"
                  params={{ trace: trace.id }}
                  className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-2 -outline-offset-2 hover:bg-page"
                >
                  <Text className="font-medium">{trace.name}</Text>
                  <span className="text-sm text-faint">
                    {FORMAT_WORDS[trace.format]} · <RelativeTime at={trace.created_at} />
                  </span>
                </PageLink>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

export function CollectionImports({ name }: { name: string }): ReactNode {
  const request = { account: useConsole().account.id, params: { name }, query: { limit: IMPORTS_AT_FIRST } };
  const list = useApiList("GET /collections/{name}/imports", request, (page) => page);
  return (
    <Card title="Imported files">
      <Paged list={list} what="the imports" empty={<p className="text-soft">No file has been imported.</p>}>
        {(imports) => (
          <ul className="divide-y border-t">
            {imports.map((imported) => (
              <li key={imported.id} className="space-y-0.5 py-2 last:pb-0">
                <Text className="block font-medium">{imported.filename}</Text>
                <ImportSummary imported={imported} />
                <p className="text-sm text-faint">
                  <RelativeTime at={imported.at} /> by <Text>{imported.by.name}</Text>
                </p>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
