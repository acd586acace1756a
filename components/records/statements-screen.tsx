"use client";

import { ListFilter } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { SearchBox } from "@/components/review/queue/search-box";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { STATEMENT_STATUSES } from "@/components/statements/statement-words";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import type { StatementStatus } from "@/lib/contracts/statement";
import { ContractChoice } from "./contract-choice";
import { FirstRecord } from "./first-record";
import { RecordsFrame } from "./records-frame";
import { StatementRows } from "./statement-rows";
import { UrlChoice } from "./url-choice";

const OUTCOMES = Object.entries(STATEMENT_STATUSES).map(([value, { word }]) => ({ value, label: word }));

const isStatus = (text: string): text is StatementStatus => Object.hasOwn(STATEMENT_STATUSES, text);

export function StatementsScreen(): ReactNode {
  const { account, can } = useConsole();
  const params = useUrlParams();
  const status = params.get("status") ?? "";
  const filters = {
    q: params.get("q") || undefined,
    contract: params.get("contract") || undefined,
    status: isStatus(status) ? status : undefined,
  };
  const list = useApiList("GET /statements", { account: account.id, query: filters }, (page) => page);
  const clear = (
    <Button onClick={() => setUrlParams({ q: null, contract: null, status: null }, "push")}>
      Clear the filters
    </Button>
  );
  const empty = Object.values(filters).some(Boolean) ? (
    <Empty icon={ListFilter} title="No statement matches these filters" action={clear} />
  ) : (
    <FirstRecord title={can("statement.inspect") ? "No statements yet" : "No statement concerns you yet"} />
  );
  return (
    <RecordsFrame>
      <div className="flex w-full max-w-6xl flex-1 flex-col gap-4">
        <div className="flex flex-wrap gap-2">
          <div className="flex grow-9 basis-56">
            <SearchBox q={filters.q} label="Search statements" />
          </div>
          <div className="grid grow basis-80 grid-cols-2 gap-2">
            <UrlChoice aria-label="Outcome" param="status" none="Any outcome" choices={OUTCOMES} />
            <ContractChoice aria-label="Contract" />
          </div>
        </div>
        <Paged list={list} what="the statements" empty={empty}>
          {(statements) => <StatementRows key={JSON.stringify(filters)} statements={statements} />}
        </Paged>
      </div>
    </RecordsFrame>
  );
}
