"use client";

import { Plus, Sigma } from "lucide-react";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { LinkedRow } from "@/components/datasets/linked-row";
import { PageLink } from "@/components/datasets/page-link";
import { Paged } from "@/components/ui/paged";
import { Permitted } from "@/components/datasets/permitted";
import { ReportsFrame } from "@/components/reports/reports-frame";
import { Rows } from "@/components/settings/rows";
import { ReadOnly, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Definition } from "@/lib/contracts/definition";
import { counted, listed } from "@/lib/domain/text/phrases";
import { describeSchedule } from "./schedule/timing";
import { UnsavedNotices } from "./unsaved-notices";

function DefinitionRow({ name, version, document, inputs, schedule, saved_at }: Definition): ReactNode {
  const lacking = (["unavailable", "partial"] as const).find((status) =>
    inputs.some(({ coverage }) => coverage.status === status),
  );
  return (
    <LinkedRow
      to={`/reports/definitions/${name}`}
      title={document.title}
      note={`${name} · ${counted(document.measures.length, "measure")}`}
    >
      <span>
        <Text className="line-clamp-2">{`Reads ${listed([...new Set(inputs.map(({ dataset }) => dataset))])}`}</Text>
        {lacking && <Tag tone="unknown">Some data is {lacking}</Tag>}
      </span>
      <Text>{describeSchedule(schedule)}</Text>
      <span className="lg:text-right">
        Version {version}, <RelativeTime at={saved_at} />
      </span>
    </LinkedRow>
  );
}

function DefinitionList(): ReactNode {
  const { account, can } = useConsole();
  const list = useApiList("GET /definitions", { account: account.id }, (page) => page);
  const writable = can("report.manage");
  const create = (
    <PageLink to="/reports/definitions/new" className={buttonClass({ variant: "primary" })}>
      <Plus /> New definition
    </PageLink>
  );
  const empty = (
    <Empty icon={Sigma} title="No definitions yet">
      {writable
        ? "Make one from a dataset: choose what to add up, divide or count."
        : "A manager can make one."}
    </Empty>
  );
  return (
    <Section
      wide
      title="Definitions"
      lead="What each report works out, and from which data. Only a manager can change one."
      actions={writable ? create : <ReadOnly />}
    >
      <UnsavedNotices />
      <Paged list={list} what="the definitions" empty={empty}>
        {(definitions) => (
          <Rows label="Definitions">
            {definitions.map((definition) => (
              <DefinitionRow key={definition.name} {...definition} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

export function DefinitionsScreen(): ReactNode {
  return (
    <ReportsFrame>
      <Permitted to="definition.read">
        <DefinitionList />
      </Permitted>
    </ReportsFrame>
  );
}
