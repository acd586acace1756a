"use client";

import { Link2Off, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { useApi, useApiList } from "@/components/api/use-api";
import { PageHeading } from "@/components/datasets/page-heading";
import { ExportButton } from "@/components/exports/export-button";
import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Paged } from "@/components/ui/paged";
import { Empty } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import { counted } from "@/lib/domain/text/phrases";
import { FIGURE_COLUMNS } from "./case-columns";
import { CaseRows } from "./case-rows";
import { type Figure, periodParams, readFigure } from "./figure-url";
import { READ_ONCE } from "./read-once";

function Cases({ filter, terms, period, before }: Figure & { before: number }): ReactNode {
  const account = useConsole().account.id;
  const total = useApi("GET /overview/count", { account, query: filter }, READ_ONCE);
  const list = useApiList("GET /overview/cases", { account, query: filter }, (page) => page, READ_ONCE);
  const count = total.data?.count;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-0 grow basis-72">
          <h2 className="text-lg font-semibold">
            {count === undefined ? "Actions" : counted(count, "action")}
            {terms.length > 0 && <Text>{` · ${terms.join(" · ")}`}</Text>}
          </h2>
          <p className="text-soft">{period}</p>
        </div>
        <ExportButton
          name={`${account}-actions`}
          columns={FIGURE_COLUMNS}
          readPage={(page) => api("GET /overview/cases", { account, query: { ...filter, ...page } })}
        />
      </div>
      {count !== undefined && before > 0 && before !== count && (
        <Notice>
          The overview counted {formatNumber(before)}. Actions have moved on since, and this list is as they
          stand now.
        </Notice>
      )}
      {list.data && <RefusalNotice refusal={total.error} />}
      <Paged list={list} what="the actions" empty={<Empty icon={SearchX} title="No action fits" />}>
        {(items) => <CaseRows label="Actions" items={items} />}
      </Paged>
    </>
  );
}

export function CasesScreen(): ReactNode {
  const params = useUrlParams();
  const figure = readFigure(params);
  return (
    <>
      <PageHeading
        back={{ name: "Overview", path: "/reports/overview", params: periodParams(params) }}
        title="Behind the figure"
      />
      <div className="flex w-full max-w-6xl flex-1 flex-col gap-3 p-4 md:px-6">
        {figure ? (
          <Cases {...figure} before={Number(params.get("counted"))} />
        ) : (
          <Empty icon={Link2Off} title="This link names no figure">
            Part of it may have been lost. Go back to the overview and choose the figure again.
          </Empty>
        )}
      </div>
    </>
  );
}
