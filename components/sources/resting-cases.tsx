import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { CaseRows } from "@/components/overview/case-rows";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";

export function RestingCases({ source }: { source: string }): ReactNode {
  const request = { account: useConsole().account.id, params: { source } };
  const list = useApiList("GET /sources/{source}/cases", request, (page) => page);
  return (
    <Paged list={list} what="the open cases" empty={<p className="text-faint">No open case rests on it.</p>}>
      {(items) => <CaseRows label="Open cases" items={items} />}
    </Paged>
  );
}
