import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { PageLink } from "@/components/datasets/page-link";
import { SteadyList } from "@/components/reports/steady-list";
import { SearchBox } from "@/components/review/queue/search-box";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { SubjectLine } from "@/lib/contracts/record";
import { counted } from "@/lib/domain/text/phrases";
import { FirstRecord } from "./first-record";
import { ViewerChoice, WhoseView } from "./viewer";
import { useViewpoint } from "./viewpoint";

function SubjectRows({ subjects }: { subjects: SubjectLine[] }): ReactNode {
  const { viewer } = useViewpoint();
  return (
    <SteadyList label="Subjects" items={subjects}>
      {({ item: { id, label, records, recorded_at } }) => (
        <li>
          <PageLink
            to="/records"
            params={{ subject: id, ...(viewer && { viewer }) }}
            className="grid grid-cols-[minmax(0,1fr)_auto] justify-items-end gap-x-4 px-4 py-2 -outline-offset-2 hover:bg-well"
          >
            <Text className="line-clamp-2 w-full font-semibold">{label}</Text>
            <span className="text-soft">{counted(records, "record")}</span>
            <Text mono className="line-clamp-1 w-full text-faint">
              {id}
            </Text>
            <span className="text-sm text-faint">
              Latest <RelativeTime at={recorded_at} />
            </span>
          </PageLink>
        </li>
      )}
    </SteadyList>
  );
}

export function SubjectList(): ReactNode {
  const { account } = useConsole();
  const { viewer } = useViewpoint();
  const q = useUrlParams().get("q") || undefined;
  const list = useApiList("GET /subjects", { account: account.id, query: { q, viewer } }, (page) => page);
  const clear = <Button onClick={() => setUrlParams({ q: null }, "push")}>Clear the search</Button>;
  const empty = q ? (
    <Empty icon={SearchX} title="No subject matches" action={clear} />
  ) : (
    <FirstRecord title="No records in this view" />
  );
  return (
    <>
      <div className="space-y-2">
        <div className="flex flex-wrap gap-2">
          <div className="flex grow-9 basis-56">
            <SearchBox q={q} label="Search subjects" />
          </div>
          <ViewerChoice aria-label="Viewer" className="grow basis-48" />
        </div>
        {list.data && <WhoseView />}
      </div>
      <Paged list={list} what="the subjects" empty={empty}>
        {(subjects) => <SubjectRows key={JSON.stringify([viewer, q])} subjects={subjects} />}
      </Paged>
    </>
  );
}
